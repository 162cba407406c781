// Ends the session whenever the race is decided. The timer notices the caller's cancellation.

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
    try await withThrowingTaskGroup(of: String.self) { group in
      group.addTask {
        try await session.readCard()
      }
      group.addTask {
        try await clock.sleep(for: .seconds(30))
        throw TimedOut()
      }
      defer {
        session.invalidate()
        group.cancelAll()
      }
      guard let card = try await group.next() else { throw TimedOut() }
      return card
    }
  }
}
