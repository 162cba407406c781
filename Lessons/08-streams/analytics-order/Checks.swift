import Interleaving
import StandIns
import Testing

private final class FakeBackend: AnalyticsBackend {
  let recorded: Shared<[String]>
  private let slowUpload: Gate
  private let isAlive: Shared<Bool>

  init(recorded: Shared<[String]> = Shared([]), slowUpload: Gate, isAlive: Shared<Bool> = Shared(true)) {
    self.recorded = recorded
    self.slowUpload = slowUpload
    self.isAlive = isAlive
  }

  deinit { isAlive.change { $0 = false } }

  func upload(_ event: String) async {
    if event == "basket" { await slowUpload.wait() }
    recorded.change { $0.append(event) }
  }
}

@Test("events are recorded in the order of the calls", .slowMachine)
@MainActor func keepsTheOrder() async {
  let slowUpload = Gate()
  let backend = FakeBackend(slowUpload: slowUpload)
  let analytics = Analytics(backend: backend)
  for event in ["basket", "pay"] { analytics.track(event) }
  await quiesce()
  slowUpload.open()
  await quiesce()
  let recorded = backend.recorded.value
  #expect(
    recorded == ["basket", "pay"],
    "The first upload was slow, and the second overtook it. Starting in order is not finishing in order.")
  withExtendedLifetime(analytics) {}
}

@Test("a burst of events arrives whole and in order", .slowMachine)
@MainActor func keepsABurst() async {
  let backend = FakeBackend(slowUpload: Gate())
  let analytics = Analytics(backend: backend)
  for event in ["open", "search", "search"] { analytics.track(event) }
  await quiesce()
  let recorded = backend.recorded.value
  #expect(
    recorded == ["open", "search", "search"], "Each event arrives, in order. Tasks on the pool may run in any order.")
  withExtendedLifetime(analytics) {}
}

@Test("a released tracker sends what it has, and then lets go", .slowMachine)
@MainActor func leavesNothingBehind() async {
  let (events, slowUpload, isAlive) = (Shared<[String]>([]), Gate(), Shared(true))
  do {
    let analytics = Analytics(backend: FakeBackend(recorded: events, slowUpload: slowUpload, isAlive: isAlive))
    for event in ["basket", "sign out"] { analytics.track(event) }
  }
  await quiesce()
  slowUpload.open()
  await quiesce()
  let (recorded, backendIsAlive) = (events.value.sorted(), isAlive.value)
  #expect(recorded == ["basket", "sign out"], "Events that were tracked before the release still count.")
  #expect(!backendIsAlive, "Nobody can track anything now, yet a task is still holding the backend.")
}

private final class RemoteBackend: AnalyticsBackend {
  let recorded = Shared<[String]>([])

  func upload(_ event: String) async {
    guard (try? await Simulation.request("upload of event \(event)")) != nil else { return }
    recorded.change { $0.append(event) }
  }
}

@Test("the order holds whenever events come and uploads end", .slowMachine)
@MainActor func survivesAnyTiming() async {
  await Scenario.check { scenario in
    let backend = RemoteBackend()
    var analytics: Analytics? = Analytics(backend: backend)
    var tracked: [String] = []
    scenario.event("an event is tracked") {
      guard let analytics else { return }
      tracked.append("\(tracked.count + 1)")
      analytics.track(tracked.last!)
    }
    scenario.event("the tracker is released", atMost: 1) { analytics = nil }
    scenario.invariant {
      let recorded = backend.recorded.value
      #expect(tracked.starts(with: recorded), "An event overtook one that was tracked before it.")
      #expect(
        recorded == tracked || !Simulation.scene.inFlight.isEmpty, "An event is waiting, and nothing is sending it.")
    }
  }
}

@Test("events from two threads at once both arrive", .slowMachine)
func acceptsAnyThread() async {
  let slowUpload = Gate()
  let backend = FakeBackend(slowUpload: slowUpload)
  let analytics = Analytics(backend: backend)
  async let first: Void = analytics.track("basket")
  async let second: Void = analytics.track("")
  _ = await (first, second)
  analytics.track("pay")
  await quiesce()
  slowUpload.open()
  await quiesce()
  let recorded = backend.recorded.value
  #expect(recorded.dropLast().sorted() == ["", "basket"], "Either may go first, and both go before the next event.")
  withExtendedLifetime(analytics) {}
}

@Test("a long backlog loses nothing")
func keepsABacklog() async {
  let slowUpload = Gate()
  let backend = FakeBackend(slowUpload: slowUpload)
  let analytics = Analytics(backend: backend)
  let events = ["basket"] + (2...BacklogProbe.size).map { "scroll \($0)" }
  events.forEach(analytics.track)
  await settle()
  slowUpload.open()
  let eventsLost = await BacklogProbe.shortfall { backend.recorded.value.count }
  #expect(eventsLost == 0, "Thousands of events came during one upload. A buffer with a limit drops what does not fit.")
  let isInOrder = eventsLost > 0 || backend.recorded.value == events
  #expect(isInOrder, "A backlog is sent in order too.")
  withExtendedLifetime(analytics) {}
}
