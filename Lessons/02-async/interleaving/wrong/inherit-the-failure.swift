// Queues each scan behind the last, and takes on its error too.

import StandIns

final class Checkout {
  private(set) var receipt: [String] = []
  private(set) var total: Int = 0
  private var last: Task<Void, any Error>?
  private let network: Network

  init(network: Network) {
    self.network = network
  }

  func scan(_ barcode: String) async throws {
    let previous = last
    let task = Task {
      try await previous?.value
      var updated = total
      updated += try await price(of: barcode)
      total = updated
      receipt.append(barcode)
    }
    last = task
    try await task.value
  }

  private func price(of barcode: String) async throws -> Int {
    Int(try await network.get("/prices/\(barcode)")) ?? 0
  }
}
