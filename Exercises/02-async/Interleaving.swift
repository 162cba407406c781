// A self-checkout looks up the price of each barcode, and adds it to the total.
// A quick customer scanned two items. Both are on the receipt, but only one was charged.
// Goal: the total includes every item, however the look-ups overlap.

import StandIns

final class Checkout {
  private(set) var receipt: [String] = []
  private(set) var total: Int = 0
  private let network: Network

  init(network: Network) {
    self.network = network
  }

  func scan(_ barcode: String) async throws {
    // TODO: Lose nothing when another scan finishes during this one.
    var updated = total
    updated += try await price(of: barcode)
    total = updated
    receipt.append(barcode)
  }

  private func price(of barcode: String) async throws -> Int {
    Int(try await network.get("/prices/\(barcode)")) ?? 0
  }
}
