// Uses the number of observers as the next key, which repeats once somebody has left.

nonisolated enum AccountEvent: Equatable {
  case signedIn, signedOut
}

final class AccountEvents {
  private var observers: [Int: AsyncStream<AccountEvent>.Continuation] = [:]
  var observerCount: Int { observers.count }

  func subscribe() -> AsyncStream<AccountEvent> {
    let (stream, continuation) = AsyncStream.makeStream(of: AccountEvent.self)
    let id = observers.count
    observers[id] = continuation
    continuation.onTermination = { [weak self] _ in
      Task { @MainActor in self?.observers[id] = nil }
    }
    return stream
  }

  func post(_ event: AccountEvent) {
    for observer in observers.values { observer.yield(event) }
  }
}
