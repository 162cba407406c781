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
  await quiesce()
  return map
}

@Test("the sensor stops when the consumer is cancelled", .slowMachine)
func stopsWhenCancelled() async {
  let sensor = FakeSensor()
  let map = await openMap(on: sensor)
  map.cancel()
  await quiesce()
  let subscriptionsRunning = sensor.runningCount
  #expect(subscriptionsRunning == 0, "The map's loop has ended, but the sensor knows nothing about that.")
}

@Test("the sensor stops when the consumer has had enough", .slowMachine)
func stopsAfterOnePosition() async {
  let sensor = FakeSensor()
  let weather = WatchedCall { @MainActor in await Tracker(sensor: sensor).currentPosition() }
  defer { weather.cancel() }
  await quiesce()
  sensor.move(to: "bridge")
  await quiesce()
  let (position, subscriptionsRunning) = (weather.value ?? nil, sensor.runningCount)
  #expect(position == "bridge", "The weather gets the first position.")
  #expect(subscriptionsRunning == 0, "A consumer can also leave by returning from its loop.")
}

@Test("a consumer that stays keeps getting positions", .slowMachine)
func deliversPositions() async {
  let (sensor, screen) = (FakeSensor(), Screen())
  let staying = await openMap(on: sensor, route: screen)
  defer { staying.cancel() }
  await openMap(on: sensor).cancel()
  await quiesce()
  sensor.move(to: "bridge")
  sensor.move(to: "park")
  await quiesce()
  let route = screen.history
  #expect(route == ["bridge", "park"], "One map has closed, but this one is still listening.")
}

@Test("two streams from one tracker each stop their own subscription", .slowMachine)
func stopsItsOwnSubscription() async {
  let (sensor, screen) = (FakeSensor(), Screen())
  let tracker = Tracker(sensor: sensor)
  let leaving = WatchedCall { @MainActor in
    for await _ in tracker.positions() {}
  }
  await quiesce()
  let staying = WatchedCall { @MainActor in
    for await position in tracker.positions() { screen.display(position) }
  }
  defer { staying.cancel() }
  await quiesce()
  leaving.cancel()
  await quiesce()
  sensor.move(to: "bridge")
  await quiesce()
  let route = screen.history
  #expect(
    route == ["bridge"], "The older map closed, and the newer one lost its subscription. Each stream has its own.")
}

@Test("there is one subscription for each map, whichever open and close", .slowMachine)
func survivesAnyMaps() async {
  await Scenario.check(size: 4) { scenario in
    let sensor = FakeSensor()
    let tracker = Tracker(sensor: sensor)
    var maps: [(task: Task<Void, Never>, route: Screen, moves: Int, isSettled: Bool)] = []
    scenario.event("a map opens", atMost: 3) {
      let (positions, route) = (tracker.positions(), Screen())
      maps.append((Task { for await position in positions { route.display(position) } }, route, 0, false))
    }
    scenario.event("the oldest map closes") { if !maps.isEmpty { maps.removeFirst().task.cancel() } }
    scenario.event("the newest map closes", when: { maps.count > 1 }) { maps.popLast()?.task.cancel() }
    scenario.event("the phone moves", when: { !maps.isEmpty }) {
      // A map that has only just opened may not be listening yet.
      for index in maps.indices where maps[index].isSettled { maps[index].moves += 1 }
      sensor.move(to: "bridge")
    }
    scenario.invariant {
      let (running, missed) = (sensor.runningCount, maps.map { $0.moves - $0.route.history.count })
      #expect(running == maps.count, "Each open map has a subscription, and no closed one has.")
      #expect(missed.allSatisfy { $0 <= 0 }, "An open map gets each position.")
      for index in maps.indices { maps[index].isSettled = true }
    }
    scenario.afterwards { for map in maps { map.task.cancel() } }
  }
}

@Test("a stream that nobody reads stops too", .slowMachine)
func stopsWhenDropped() async {
  let sensor = FakeSensor()
  _ = Tracker(sensor: sensor).positions()
  await quiesce()
  let subscriptionsRunning = sensor.runningCount
  #expect(subscriptionsRunning == 0, "The stream was released before any loop began.")
}

@Test("the sensor stops when the weather gives up", .slowMachine)
func stopsBeforeTheFirstPosition() async {
  let sensor = FakeSensor()
  let weather = Task { await Tracker(sensor: sensor).currentPosition() }
  await quiesce()
  weather.cancel()
  await quiesce()
  let subscriptionsRunning = sensor.runningCount
  #expect(subscriptionsRunning == 0, "The weather was cancelled before any position came.")
}
