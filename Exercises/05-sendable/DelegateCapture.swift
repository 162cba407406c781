// A self-checkout app scans barcodes. The scanner calls its delegate on a thread of its own, and the
// delegate starts a task to put the code on the receipt. The compiler will not let the frame go along.
// Goal: every code that is scanned appears on the receipt, in order.

import StandIns

@MainActor final class Till: BarcodeScannerDelegate {
  private(set) var receipt: [String] = []

  nonisolated func scanner(_ scanner: BarcodeScanner, didRead frame: BarcodeFrame) {
    // TODO: Get this frame's code to the main actor.
    Task { @MainActor in
      receipt.append(frame.code)
    }
  }
}
