// Keeps the order, but leaves the consumer waiting for ever once the object has gone.

protocol AnalyticsBackend: Sendable {
  /// Returns when the server has recorded the event. Some uploads take longer than others.
  func upload(_ event: String) async
}

final class Analytics: Sendable {
  private let events: AsyncStream<String>.Continuation

  init(backend: any AnalyticsBackend) {
    let (stream, continuation) = AsyncStream.makeStream(of: String.self)
    events = continuation
    Task {
      for await event in stream { await backend.upload(event) }
    }
  }

  func track(_ event: String) {
    events.yield(event)
  }
}
