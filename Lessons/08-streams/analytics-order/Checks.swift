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

@Test("events are recorded in the order of the calls", .everySchedule)
@MainActor func keepsTheOrder() async {
  let slowUpload = Gate()
  let backend = FakeBackend(slowUpload: slowUpload)
  let analytics = Analytics(backend: backend)
  for event in ["basket", "pay"] { analytics.track(event) }
  await settle()
  slowUpload.open()
  await settle()
  let recorded = backend.recorded.value
  #expect(
    recorded == ["basket", "pay"],
    "The first upload was slow, and the second overtook it. Starting in order is not finishing in order.")
  withExtendedLifetime(analytics) {}
}

@Test("a burst of events arrives whole and in order", .everySchedule)
@MainActor func keepsABurst() async {
  let backend = FakeBackend(slowUpload: Gate())
  let analytics = Analytics(backend: backend)
  for event in ["open", "search", "search"] { analytics.track(event) }
  await settle()
  let recorded = backend.recorded.value
  #expect(recorded == ["open", "search", "search"], "Tasks that start on the pool may run in any order.")
  withExtendedLifetime(analytics) {}
}

@Test("a long backlog loses nothing", .everySchedule)
@MainActor func keepsABacklog() async {
  let slowUpload = Gate()
  let backend = FakeBackend(slowUpload: slowUpload)
  let analytics = Analytics(backend: backend)
  analytics.track("basket")
  await settle()
  for _ in 1...120 { analytics.track("scroll") }
  await settle()
  slowUpload.open()
  await settle()
  let eventsLost = 121 - backend.recorded.value.count
  #expect(eventsLost == 0, "120 events came during one slow upload. A buffer with a limit drops what does not fit.")
  withExtendedLifetime(analytics) {}
}

@Test("a released tracker sends what it has, and then lets go", .everySchedule)
@MainActor func leavesNothingBehind() async {
  let (events, slowUpload, isAlive) = (Shared<[String]>([]), Gate(), Shared(true))
  do {
    let analytics = Analytics(backend: FakeBackend(recorded: events, slowUpload: slowUpload, isAlive: isAlive))
    for event in ["basket", "sign out"] { analytics.track(event) }
  }
  await settle()
  slowUpload.open()
  await settle()
  let (recorded, backendIsAlive) = (events.value.sorted(), isAlive.value)
  #expect(recorded == ["basket", "sign out"], "Events that were tracked before the release still count.")
  #expect(!backendIsAlive, "Nobody can track anything now, yet a task is still holding the backend.")
}
