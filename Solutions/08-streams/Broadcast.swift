// A stream gives each value to one reader, so each observer needs a stream of its own.

nonisolated enum AccountEvent: Equatable {
  case signedIn, signedOut
}

final class AccountEvents {
  private var observers: [Int: AsyncStream<AccountEvent>.Continuation] = [:]
  private var nextID: Int = 0
  /// How many observers are listening now. The app refreshes its session only while there are some.
  var observerCount: Int { observers.count }

  func subscribe() -> AsyncStream<AccountEvent> {
    let (stream, continuation) = AsyncStream.makeStream(of: AccountEvent.self)
    let id = nextID
    nextID += 1
    // Registering before returning means that the very next event is caught.
    observers[id] = continuation
    continuation.onTermination = { [weak self] _ in
      // The handler may run on any thread.
      Task { @MainActor in self?.observers[id] = nil }
    }
    return stream
  }

  func post(_ event: AccountEvent) {
    for observer in observers.values { observer.yield(event) }
  }
}
