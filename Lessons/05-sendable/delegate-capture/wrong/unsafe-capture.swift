// Smuggles the frame into the task, while the scanner goes on writing to it.

import StandIns

@MainActor final class Till: BarcodeScannerDelegate {
  private(set) var receipt: [String] = []

  nonisolated func scanner(_ scanner: BarcodeScanner, didRead frame: BarcodeFrame) {
    nonisolated(unsafe) let frame = frame
    Task { @MainActor in
      receipt.append(frame.code)
    }
  }
}
