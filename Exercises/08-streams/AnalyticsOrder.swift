// An app reports what its users do. `track` is synchronous, so that any button can call it and move on.
// The dashboard says that some customers pay before they have opened the basket.
// Goal: events reach the backend in the order of the `track` calls, and none is lost.

protocol AnalyticsBackend: Sendable {
  /// Returns when the server has recorded the event. Some uploads take longer than others.
  func upload(_ event: String) async
}

final class Analytics: Sendable {
  private let backend: any AnalyticsBackend

  init(backend: any AnalyticsBackend) {
    self.backend = backend
  }

  // TODO: Keep the events in order, without making the caller wait.
  func track(_ event: String) {
    Task { await backend.upload(event) }
  }
}
