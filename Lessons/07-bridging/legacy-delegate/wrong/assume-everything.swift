// Accepts the compiler's suggestion for the whole conformance, though one method is not called on the main thread.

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

extension Inspection: @preconcurrency ScannerDelegate {
  func scannerShouldAccept(_ code: String) -> Bool {
    admitted.insert(code).inserted
  }

  func scannerBatteryChanged(to percent: Int) {
    battery = percent
  }
}
