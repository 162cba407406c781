// Bread is queued behind milk, whose look-up fails. Bread throws with no look-up of its own.

import StandIns

final class Checkout {
  private(set) var receipt: [String] = []
  private(set) var total: Int = 0
  private let network: Network

  init(network: Network) {
    self.network = network
  }

  private var last: Task<Void, any Error>?

  func scan(_ barcode: String) async throws {
    let previous = last
    let task = Task {
      try await previous?.value
      let price = try await price(of: barcode)
      total += price
      receipt.append(barcode)
    }
    last = task
    defer { if last == task { last = nil } }
    try await task.value
  }

  private func price(of barcode: String) async throws -> Int {
    Int(try await network.get("/prices/\(barcode)")) ?? 0
  }
}
