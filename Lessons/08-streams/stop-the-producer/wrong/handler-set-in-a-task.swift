// The consumer is cancelled before the task has installed `onTermination`, and keeps the stream.

nonisolated protocol PositionSensor: Sendable {
  /// Calls `handler` each time the phone moves, until the returned subscription is stopped.
  func start(handler: @escaping @Sendable (String) -> Void) -> Int
  /// May be called from any thread.
  func stop(_ subscription: Int)
}

struct Tracker {
  let sensor: any PositionSensor

  func positions() -> AsyncStream<String> {
    let (stream, continuation) = AsyncStream.makeStream(of: String.self)
    Task {
      let subscription = sensor.start { continuation.yield($0) }
      continuation.onTermination = { [sensor] _ in sensor.stop(subscription) }
    }
    return stream
  }

  func currentPosition() async -> String? {
    for await position in positions() { return position }
    return nil
  }
}
