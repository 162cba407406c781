// Starts the tasks in order, on one actor. They still overlap as soon as they suspend.

protocol AnalyticsBackend: Sendable {
  /// Returns when the server has recorded the event. Some uploads take longer than others.
  func upload(_ event: String) async
}

final class Analytics: Sendable {
  private let backend: any AnalyticsBackend

  init(backend: any AnalyticsBackend) {
    self.backend = backend
  }

  func track(_ event: String) {
    Task { @MainActor in await backend.upload(event) }
  }
}
