// Ignores a scan while another is in progress, so the second item is free.

import StandIns

final class Checkout {
  private(set) var receipt: [String] = []
  private(set) var total: Int = 0
  private var isScanning: Bool = false
  private let network: Network

  init(network: Network) {
    self.network = network
  }

  func scan(_ barcode: String) async throws {
    guard !isScanning else { return }
    isScanning = true
    defer { isScanning = false }
    var updated = total
    updated += try await price(of: barcode)
    total = updated
    receipt.append(barcode)
  }

  private func price(of barcode: String) async throws -> Int {
    Int(try await network.get("/prices/\(barcode)")) ?? 0
  }
}
