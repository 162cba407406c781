// Makes each task wait for the one before it. The lock makes joining the chain one step.

import Synchronization

protocol AnalyticsBackend: Sendable {
  /// Returns when the server has recorded the event. Some uploads take longer than others.
  func upload(_ event: String) async
}

final class Analytics: Sendable {
  private let backend: any AnalyticsBackend
  private let newest: Mutex<Task<Void, Never>?> = Mutex(nil)

  init(backend: any AnalyticsBackend) {
    self.backend = backend
  }

  func track(_ event: String) {
    newest.withLock { newest in
      newest = Task { [previous = newest, backend] in
        await previous?.value
        await backend.upload(event)
      }
    }
  }
}
