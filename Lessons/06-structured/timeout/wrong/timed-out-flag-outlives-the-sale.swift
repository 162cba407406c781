// One sale times out. At the same till, the next reader has a fault, which is reported as TimedOut.

import Synchronization

protocol CardSession: Sendable {
  /// Waits for a card. It takes no notice of task cancellation.
  func readCard() async throws -> String
  /// Switches the reader off, which makes `readCard` throw, now or later. It is safe to call at any time, even twice.
  func invalidate()
}

struct TimedOut: Error {}

final class Till: Sendable {
  let clock: any Clock<Duration>
  private let timedOut = Mutex(false)

  init(clock: any Clock<Duration>) { self.clock = clock }

  func waitForCard(in session: any CardSession) async throws -> String {
    let timer = Task {
      try await clock.sleep(for: .seconds(30))
      timedOut.withLock { $0 = true }
      session.invalidate()
    }
    defer { timer.cancel() }
    do {
      return try await withTaskCancellationHandler {
        try await session.readCard()
      } onCancel: {
        session.invalidate()
      }
    } catch {
      throw timedOut.withLock { $0 } ? TimedOut() : error
    }
  }
}
