// Has the timer return nil, and invalidates the session both on cancellation and when the race is decided.

/// One attempt to read a card, from the reader's vendor.
protocol CardSession: Sendable {
  /// Waits for a card. It takes no notice of task cancellation.
  func readCard() async throws -> String
  /// Switches the reader off, which makes `readCard` throw, now or later. It is safe to call at any time, even twice.
  func invalidate()
}

struct TimedOut: Error {}

struct Till {
  let clock: any Clock<Duration>

  func waitForCard(in session: any CardSession) async throws -> String {
    try await withThrowingTaskGroup(of: String?.self) { group in
      group.addTask {
        try await withTaskCancellationHandler {
          try await session.readCard()
        } onCancel: {
          session.invalidate()
        }
      }
      group.addTask {
        try await clock.sleep(for: .seconds(30))
        return nil
      }
      defer {
        group.cancelAll()
        session.invalidate()
      }
      guard let card = try await group.next() ?? nil else { throw TimedOut() }
      return card
    }
  }
}
