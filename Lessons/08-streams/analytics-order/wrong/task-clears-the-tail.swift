// A is uploaded, B is waiting or uploading, and A's task clears the tail. C then has nothing to wait for, and overtakes
// B.

import Synchronization

protocol AnalyticsBackend: Sendable {
  /// Returns when the server has recorded the event. Some uploads take longer than others.
  func upload(_ event: String) async
}

final class Analytics: Sendable {
  private let backend: any AnalyticsBackend
  private let tail = Mutex<Task<Void, Never>?>(nil)

  init(backend: any AnalyticsBackend) {
    self.backend = backend
  }

  func track(_ event: String) {
    tail.withLock { tail in
      tail = Task { [previous = tail] in
        await previous?.value
        await backend.upload(event)
        self.tail.withLock { $0 = nil }
      }
    }
  }
}
