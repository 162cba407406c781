// With +=, the right side is evaluated first, and the total is read and written after it.

import StandIns

final class Checkout {
  private(set) var receipt: [String] = []
  private(set) var total: Int = 0
  private let network: Network

  init(network: Network) {
    self.network = network
  }

  func scan(_ barcode: String) async throws {
    total += try await price(of: barcode)
    receipt.append(barcode)
  }

  private func price(of barcode: String) async throws -> Int {
    Int(try await network.get("/prices/\(barcode)")) ?? 0
  }
}
