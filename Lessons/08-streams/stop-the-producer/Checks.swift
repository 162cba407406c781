import Interleaving
import StandIns
import Testing

private nonisolated final class FakeSensor: PositionSensor {
  private let handlers = Shared<[(@Sendable (String) -> Void)?]>([])

  var runningCount: Int { handlers.value.count { $0 != nil } }

  func start(handler: @escaping @Sendable (String) -> Void) -> Int {
    handlers.change { handlers in
      handlers.append(handler)
      return handlers.count - 1
    }
  }

  func stop(_ subscription: Int) {
    // The handler is released outside the change, because that may end a stream.
    _ = handlers.change { $0.indices.contains(subscription) ? $0[subscription].take() : nil }
  }

  func move(to position: String) {
    for handler in handlers.value { handler?(position) }
  }
}

private func openMap(on sensor: FakeSensor, route: Screen = Screen()) async -> WatchedCall<Void> {
  let map = WatchedCall { @MainActor in
    for await position in Tracker(sensor: sensor).positions() { route.display(position) }
  }
  await settle()
  return map
}

@Test("the sensor stops when the consumer is cancelled", .everySchedule)
func stopsWhenCancelled() async {
  let sensor = FakeSensor()
  let map = await openMap(on: sensor)
  map.cancel()
  await settle()
  let subscriptionsRunning = sensor.runningCount
  #expect(subscriptionsRunning == 0, "The map's loop has ended, but the sensor knows nothing about that.")
}

@Test("the sensor stops when the consumer has had enough", .everySchedule)
func stopsAfterOnePosition() async {
  let sensor = FakeSensor()
  let weather = WatchedCall { @MainActor in await Tracker(sensor: sensor).currentPosition() }
  defer { weather.cancel() }
  await settle()
  sensor.move(to: "bridge")
  await settle()
  let (position, subscriptionsRunning) = (weather.value ?? nil, sensor.runningCount)
  #expect(position == "bridge", "The weather gets the first position.")
  #expect(subscriptionsRunning == 0, "A consumer can also leave by returning from its loop.")
}

@Test("a consumer that stays keeps getting positions", .everySchedule)
func deliversPositions() async {
  let (sensor, screen) = (FakeSensor(), Screen())
  let staying = await openMap(on: sensor, route: screen)
  defer { staying.cancel() }
  await openMap(on: sensor).cancel()
  await settle()
  sensor.move(to: "bridge")
  sensor.move(to: "park")
  await settle()
  let route = screen.history
  #expect(route == ["bridge", "park"], "One map has closed, but this one is still listening.")
}

@Test("two streams from one tracker each stop their own subscription", .everySchedule)
func stopsItsOwnSubscription() async {
  let (sensor, screen) = (FakeSensor(), Screen())
  let tracker = Tracker(sensor: sensor)
  let leaving = WatchedCall { @MainActor in
    for await _ in tracker.positions() {}
  }
  await settle()
  let staying = WatchedCall { @MainActor in
    for await position in tracker.positions() { screen.display(position) }
  }
  defer { staying.cancel() }
  await settle()
  leaving.cancel()
  await settle()
  sensor.move(to: "bridge")
  await settle()
  let route = screen.history
  #expect(
    route == ["bridge"], "The older map closed, and the newer one lost its subscription. Each stream has its own.")
}
