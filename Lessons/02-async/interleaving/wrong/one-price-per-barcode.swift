// Adds up a table of prices by barcode, so a second bottle of milk is free.

import StandIns

final class Checkout {
  private(set) var receipt: [String] = []
  private(set) var total: Int = 0
  private var prices: [String: Int] = [:]
  private let network: Network

  init(network: Network) {
    self.network = network
  }

  func scan(_ barcode: String) async throws {
    prices[barcode] = try await price(of: barcode)
    total = prices.values.reduce(0, +)
    receipt.append(barcode)
  }

  private func price(of barcode: String) async throws -> Int {
    Int(try await network.get("/prices/\(barcode)")) ?? 0
  }
}
