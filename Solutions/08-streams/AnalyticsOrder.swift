// The stream fixes the order at the moment of the call, and its one consumer uploads one event at a time.

protocol AnalyticsBackend: Sendable {
  /// Returns when the server has recorded the event. Some uploads take longer than others.
  func upload(_ event: String) async
}

final class Analytics: Sendable {
  private let events: AsyncStream<String>.Continuation

  init(backend: any AnalyticsBackend) {
    let (stream, continuation) = AsyncStream.makeStream(of: String.self)
    events = continuation
    // The task does not capture `self`, so it does not keep this object alive.
    Task {
      for await event in stream { await backend.upload(event) }
    }
  }

  // Finishing lets the consumer send what is in the buffer, and then end.
  deinit { events.finish() }

  func track(_ event: String) {
    events.yield(event)
  }
}
