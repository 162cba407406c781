// Other tasks run on the main actor while this one is suspended, so a value read before an await may be out of date.

import StandIns

final class Checkout {
  private(set) var receipt: [String] = []
  private(set) var total: Int = 0
  private let network: Network

  init(network: Network) {
    self.network = network
  }

  func scan(_ barcode: String) async throws {
    let price = try await price(of: barcode)
    // The total is read and written in one turn, so no other scan can come between the two.
    total += price
    receipt.append(barcode)
  }

  private func price(of barcode: String) async throws -> Int {
    Int(try await network.get("/prices/\(barcode)")) ?? 0
  }
}
