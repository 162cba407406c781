// Keeps a continuation for everyone who has ever subscribed.

nonisolated enum AccountEvent: Equatable {
  case signedIn, signedOut
}

final class AccountEvents {
  private var observers: [AsyncStream<AccountEvent>.Continuation] = []
  var observerCount: Int { observers.count }

  func subscribe() -> AsyncStream<AccountEvent> {
    AsyncStream { observers.append($0) }
  }

  func post(_ event: AccountEvent) {
    for observer in observers { observer.yield(event) }
  }
}
