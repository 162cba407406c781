// Looks for cancellation at the top of the loop, which the last attempt is outside.

struct RetryPolicy {
  let attempts: Int
  let clock: any Clock<Duration>
  /// Tells the user that an attempt failed and another will follow.
  let announceRetry: @Sendable () -> Void

  /// Pauses for 1 s after the first failure, 2 s after the second, and so on. The last failure is thrown.
  func run(_ send: () async throws -> String) async throws -> String {
    var pause: Duration = .seconds(1)
    for _ in 1..<attempts {
      try Task.checkCancellation()
      do {
        return try await send()
      } catch {
        try Task.checkCancellation()
        announceRetry()
        try? await clock.sleep(for: pause)
        pause *= 2
      }
    }
    return try await send()
  }
}
