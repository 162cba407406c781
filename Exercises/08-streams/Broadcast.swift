// An app replaced its "account changed" notification with a stream. The inbox and the photo cache both observe it.
// After a sign-out only one of them clears itself, so the next user may see the last user's mail.
// Goal: each observer gets every event from the moment it subscribes, and is forgotten when it leaves.

nonisolated enum AccountEvent: Equatable {
  case signedIn, signedOut
}

final class AccountEvents {
  // TODO: Give every observer every event.
  private let shared = AsyncStream.makeStream(of: AccountEvent.self)
  /// How many observers are listening now. The app refreshes its session only while there are some.
  private(set) var observerCount: Int = 0

  func subscribe() -> AsyncStream<AccountEvent> {
    observerCount += 1
    return shared.stream
  }

  func post(_ event: AccountEvent) {
    shared.continuation.yield(event)
  }
}
