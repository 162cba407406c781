// Makes a stream for each observer, but each one replaces the last.

nonisolated enum AccountEvent: Equatable {
  case signedIn, signedOut
}

final class AccountEvents {
  private var observer: AsyncStream<AccountEvent>.Continuation?
  /// How many observers are listening now. The app refreshes its session only while there are some.
  private(set) var observerCount: Int = 0

  func subscribe() -> AsyncStream<AccountEvent> {
    observerCount += 1
    return AsyncStream { observer = $0 }
  }

  func post(_ event: AccountEvent) {
    observer?.yield(event)
  }
}
