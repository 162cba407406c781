// The weather is cancelled before the phone moves, and its subscription stays on.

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
    continuation.onTermination = { [sensor] _ in sensor.stop(subscription) }
    return stream
  }

  func currentPosition() async -> String? {
    // Reads in a task of its own, so that the stream is sure to be torn down after one position.
    let reader = Task { await positions().first { @Sendable _ in true } }
    defer { reader.cancel() }
    return await reader.value
  }
}
