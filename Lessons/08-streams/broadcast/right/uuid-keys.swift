// Identifies observers by UUID, and ends their streams when the source goes away.

import Foundation

nonisolated enum AccountEvent: Equatable {
  case signedIn, signedOut
}

final class AccountEvents {
  private var observers: [(id: UUID, continuation: AsyncStream<AccountEvent>.Continuation)] = []
  var observerCount: Int { observers.count }

  deinit {
    for observer in observers { observer.continuation.finish() }
  }

  func subscribe() -> AsyncStream<AccountEvent> {
    AsyncStream { continuation in
      let id = UUID()
      observers.append((id, continuation))
      continuation.onTermination = { [weak self] _ in
        Task { @MainActor in self?.observers.removeAll { $0.id == id } }
      }
    }
  }

  func post(_ event: AccountEvent) {
    for observer in observers { observer.continuation.yield(event) }
  }
}
