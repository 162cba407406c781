// A running app wraps the GPS in a stream. The map reads it until it closes, and the weather takes one position.
// Reviews say that the location arrow stays lit after a run, and that the battery is flat by lunchtime.
// Goal: stop a subscription as soon as its consumer has gone, and not before.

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
    // TODO: Tie the subscription's life to the stream's.
    _ = sensor.start { continuation.yield($0) }
    return stream
  }

  func currentPosition() async -> String? {
    for await position in positions() { return position }
    return nil
  }
}
