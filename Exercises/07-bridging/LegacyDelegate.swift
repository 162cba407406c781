// A ticket inspector's app uses a barcode SDK whose delegate protocol was written before Swift concurrency.
// The view model is on the main actor, the protocol says nothing about isolation, and the conformance is refused.
// Goal: conform, in a way that is true to what the SDK's documentation says about each method.

/// The SDK's protocol. You cannot change it.
protocol ScannerDelegate: AnyObject, Sendable {
  /// Always called on the main thread. The scanner beeps green or red, according to the answer.
  func scannerShouldAccept(_ code: String) -> Bool
  /// Called on the SDK's Bluetooth queue.
  func scannerBatteryChanged(to percent: Int)
}

@MainActor final class Inspection {
  private(set) var admitted: Set<String> = []
  private(set) var battery: Int = 100
}

// TODO: Satisfy the compiler without promising anything that is false.
extension Inspection: ScannerDelegate {
  func scannerShouldAccept(_ code: String) -> Bool {
    admitted.insert(code).inserted
  }

  func scannerBatteryChanged(to percent: Int) {
    battery = percent
  }
}
