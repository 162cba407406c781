// An observer leaves, a post prunes it, and a new one takes its key before the late clean-up.

nonisolated enum AccountEvent: Equatable {
  case signedIn, signedOut
}

final class AccountEvents {
  private var observers: [Int: AsyncStream<AccountEvent>.Continuation] = [:]
  var observerCount: Int { observers.count }

  func subscribe() -> AsyncStream<AccountEvent> {
    let id = (observers.keys.max() ?? 0) + 1
    return AsyncStream { continuation in
      observers[id] = continuation
      continuation.onTermination = { [weak self] _ in
        Task { @MainActor in self?.observers[id] = nil }
      }
    }
  }

  func post(_ event: AccountEvent) {
    for (id, observer) in observers {
      if case .terminated = observer.yield(event) { observers[id] = nil }
    }
  }
}
