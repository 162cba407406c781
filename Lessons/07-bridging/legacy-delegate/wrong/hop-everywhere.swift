// Hops in both methods, so the first has to answer before it knows.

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

extension Inspection: ScannerDelegate {
  nonisolated func scannerShouldAccept(_ code: String) -> Bool {
    Task { @MainActor in admitted.insert(code) }
    return true
  }

  nonisolated func scannerBatteryChanged(to percent: Int) {
    Task { @MainActor in battery = percent }
  }
}
