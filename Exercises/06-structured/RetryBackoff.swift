// A mail app tries to send a message up to three times, and doubles its pause after each failure.
// Tap Cancel during a send, and it announces "Retrying" and sends again. Its tests also take real seconds,
// although they pass in a clock of their own.
// Goal: never retry or announce a retry after cancellation, and take every pause on the given clock.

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
        // TODO: Retry failures only, and let the checks control the time.
        announceRetry()
        try? await Task.sleep(for: pause)
        pause *= 2
      }
    }
    return try await send()
  }
}
