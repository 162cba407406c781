// Twelve reports come while the main actor is busy, and the buffer turns away the newest.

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
  private let reports: AsyncStream<Int>.Continuation

  init() {
    let (stream, continuation) = AsyncStream.makeStream(of: Int.self, bufferingPolicy: .bufferingOldest(10))
    reports = continuation
    Task { [weak self] in
      for await percent in stream { self?.battery = percent }
    }
  }

  deinit { reports.finish() }
}

extension Inspection: ScannerDelegate {
  nonisolated func scannerShouldAccept(_ code: String) -> Bool {
    MainActor.assumeIsolated { admitted.insert(code).inserted }
  }

  nonisolated func scannerBatteryChanged(to percent: Int) {
    reports.yield(percent)
  }
}
