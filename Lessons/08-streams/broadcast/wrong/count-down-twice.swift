// An observer is cancelled and an event is posted in the same turn. Both paths lower the count.

nonisolated enum AccountEvent: Equatable {
  case signedIn, signedOut
}
final class AccountEvents {
  private var observers: [Int: AsyncStream<AccountEvent>.Continuation] = [:]
  private var nextID: Int = 0
  private(set) var observerCount: Int = 0
  func subscribe() -> AsyncStream<AccountEvent> {
    let (stream, continuation) = AsyncStream.makeStream(of: AccountEvent.self)
    let id = nextID
    nextID += 1
    observerCount += 1
    observers[id] = continuation
    continuation.onTermination = { [weak self] _ in
      Task { @MainActor in self?.remove(id) }
    }
    return stream
  }
  func post(_ event: AccountEvent) {
    for (id, observer) in observers {
      if case .terminated = observer.yield(event) { remove(id) }
    }
  }
  private func remove(_ id: Int) {
    observers[id] = nil
    observerCount -= 1
  }
}
