// The frame is only lent for the length of the callback. The string in it is ours to keep.

import StandIns

@MainActor final class Till: BarcodeScannerDelegate {
  private(set) var receipt: [String] = []

  nonisolated func scanner(_ scanner: BarcodeScanner, didRead frame: BarcodeFrame) {
    // Read now, before the scanner fills the frame again.
    let code = frame.code
    Task { @MainActor in
      receipt.append(code)
    }
  }
}
