// A capture list is evaluated when the closure is made, so it copies the code in time.

import StandIns

@MainActor final class Till: BarcodeScannerDelegate {
  private(set) var receipt: [String] = []

  nonisolated func scanner(_ scanner: BarcodeScanner, didRead frame: BarcodeFrame) {
    Task { @MainActor [code = frame.code] in
      receipt.append(code)
    }
  }
}
