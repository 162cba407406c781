// `onTermination` is how a stream tells its producer that nobody is listening any more.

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
    let subscription = sensor.start { continuation.yield($0) }
    // This runs once, when the consumer is cancelled or lets go of the stream. It may be on any thread.
    continuation.onTermination = { [sensor] _ in sensor.stop(subscription) }
    return stream
  }

  func currentPosition() async -> String? {
    for await position in positions() { return position }
    return nil
  }
}
