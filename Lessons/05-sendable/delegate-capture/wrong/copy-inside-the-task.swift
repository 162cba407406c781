// Makes the copy inside the task, which still has to capture the frame to do so.

import StandIns

@MainActor final class Till: BarcodeScannerDelegate {
  private(set) var receipt: [String] = []

  nonisolated func scanner(_ scanner: BarcodeScanner, didRead frame: BarcodeFrame) {
    Task { @MainActor in
      let code = frame.code
      receipt.append(code)
    }
  }
}
