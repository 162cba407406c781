// Each method gets the treatment that its documented thread allows.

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
    // The SDK promises the main thread, and needs its answer now. If the promise is broken, this traps.
    MainActor.assumeIsolated { admitted.insert(code).inserted }
  }

  nonisolated func scannerBatteryChanged(to percent: Int) {
    // This one really is on another thread, so it has to hop.
    Task { @MainActor in battery = percent }
  }
}
