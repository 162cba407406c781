// The task is cancelled during the second of three attempts, which throws an error of its own. Another retry is
// announced.

struct RetryPolicy {
  let attempts: Int
  let clock: any Clock<Duration>
  /// Tells the user that an attempt failed and another will follow.
  let announceRetry: @Sendable () -> Void

  /// Pauses for 1 s after the first failure, 2 s after the second, and so on. The last failure is thrown.
  func run(_ send: () async throws -> String) async throws -> String {
    var lastError: any Error
    do { return try await send() } catch { lastError = error }
    try Task.checkCancellation()
    var pause: Duration = .seconds(1)
    for _ in 1..<attempts {
      announceRetry()
      try await clock.sleep(for: pause)
      pause *= 2
      do {
        return try await send()
      } catch is CancellationError {
        throw CancellationError()
      } catch {
        lastError = error
      }
    }
    throw lastError
  }
}
