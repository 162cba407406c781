// Takes each pause on the clock as a countdown to its deadline, a second at a time.

struct RetryPolicy {
  let attempts: Int
  let clock: any Clock<Duration>
  /// Tells the user that an attempt failed and another will follow.
  let announceRetry: @Sendable () -> Void

  /// Pauses for 1 s after the first failure, 2 s after the second, and so on. The last failure is thrown.
  func run(_ send: () async throws -> String) async throws -> String {
    var (attempt, pause) = (1, Duration.seconds(1))
    while true {
      try Task.checkCancellation()
      do { return try await send() } catch  where attempt < attempts && !Task.isCancelled {
        announceRetry()
        try await countDown(pause, on: clock)
        (attempt, pause) = (attempt + 1, pause * 2)
      }
    }
  }

  private func countDown(_ pause: Duration, on clock: some Clock<Duration>) async throws {
    let deadline = clock.now.advanced(by: pause)
    for left in (0..<pause.components.seconds).reversed() {
      try await clock.sleep(until: deadline.advanced(by: .seconds(-left)), tolerance: nil)
    }
  }
}
