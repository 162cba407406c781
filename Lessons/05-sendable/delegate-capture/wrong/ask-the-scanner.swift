// Captures the scanner, which is Sendable, and asks it later. By then it has read something else.

import StandIns

@MainActor final class Till: BarcodeScannerDelegate {
  private(set) var receipt: [String] = []

  nonisolated func scanner(_ scanner: BarcodeScanner, didRead frame: BarcodeFrame) {
    Task { @MainActor in
      receipt.append(scanner.latestCode)
    }
  }
}
