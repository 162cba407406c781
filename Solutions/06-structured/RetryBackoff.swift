// Cancellation is not a failure to retry, and the task knows about it whichever error the operation throws.

struct RetryPolicy {
  let attempts: Int
  let clock: any Clock<Duration>
  /// Tells the user that an attempt failed and another will follow.
  let announceRetry: @Sendable () -> Void

  /// Pauses for 1 s after the first failure, 2 s after the second, and so on. The last failure is thrown.
  func run(_ send: () async throws -> String) async throws -> String {
    var pause: Duration = .seconds(1)
    for _ in 1..<attempts {
      do {
        return try await send()
      } catch {
        // A cancelled request may throw an error of its own, so ask the task and not the error.
        try Task.checkCancellation()
        announceRetry()
        // A plain `try` lets a cancellation during the pause end the loop.
        try await clock.sleep(for: pause)
        pause *= 2
      }
    }
    return try await send()
  }
}
