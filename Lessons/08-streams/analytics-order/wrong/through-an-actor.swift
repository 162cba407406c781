// Sends the events through an actor, which is reentrant and is not a queue.

protocol AnalyticsBackend: Sendable {
  /// Returns when the server has recorded the event. Some uploads take longer than others.
  func upload(_ event: String) async
}

actor Analytics {
  private let backend: any AnalyticsBackend

  init(backend: any AnalyticsBackend) {
    self.backend = backend
  }

  nonisolated func track(_ event: String) {
    Task { await send(event) }
  }

  private func send(_ event: String) async {
    await backend.upload(event)
  }
}
