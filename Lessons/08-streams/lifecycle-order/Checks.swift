import Interleaving
import StandIns
import Testing

private final class FakePresenceServer: PresenceServer {
  private(set) var phase: AppPhase?
  /// Holds up the first report, as waking the radio does.
  let connection = Gate()
  private var isFirst = true

  func report(_ phase: AppPhase) async {
    if isFirst {
      isFirst = false
      await connection.wait()
    }
    self.phase = phase
  }
}

/// Holds up every report.
private final class SlowPresenceServer: PresenceServer {
  private(set) var phase: AppPhase?
  private var onTheirWay: [Gate] = []

  func report(_ phase: AppPhase) async {
    let landing = Gate()
    onTheirWay.append(landing)
    await landing.wait()
    self.phase = phase
  }

  /// Lands the reports that are on their way now, newest first.
  func landReports() async {
    let landings = onTheirWay
    onTheirWay = []
    for landing in landings.reversed() {
      landing.open()
      await quiesce()
    }
  }

  /// Also lands the reports that follow them, up to a point, so that code that never stops reporting cannot hang it.
  func landEverything() async {
    await quiesce()
    for _ in 1...6 { await landReports() }
  }
}

/// Makes the changes while the first report is on its way, and returns what the server ends up with.
private func phaseOnServer(after changes: [AppPhase]) async -> AppPhase? {
  let server = FakePresenceServer()
  let presence = Presence(server: server)
  let window = WatchedCall { await presence.run() }
  defer { window.cancel() }
  await quiesce()
  for phase in changes {
    presence.phaseChanged(to: phase)
    await quiesce()
  }
  server.connection.open()
  await quiesce()
  return server.phase
}

@Test("a quick glance ends in the background", .slowMachine)
func endsInTheBackground() async {
  let serverPhase = await phaseOnServer(after: [.active, .background])
  #expect(
    serverPhase == .background,
    "The app went active, then to the background. The first report is slow and cannot be called back, so `background` has to be sent after it has landed."
  )
}

@Test("coming straight back ends as active", .slowMachine)
func endsActive() async {
  let serverPhase = await phaseOnServer(after: [.background, .active])
  #expect(serverPhase == .active, "The newest change must win, whichever phase it is.")
}

@Test("the last of several changes wins", .slowMachine)
func followsTheLastChange() async {
  let serverPhase = await phaseOnServer(after: [.active, .background, .active])
  #expect(serverPhase == .active, "Two changes came during one report. The server needs the later one.")
}

@Test("a run of changes ends with the last", .slowMachine)
func followsALongRun() async {
  let serverPhase = await phaseOnServer(after: [.active, .background, .active, .background])
  #expect(serverPhase == .background, "Three changes came during one report. The newest must never be the one dropped.")
}

@Test("a change during a later report wins too", .slowMachine)
func followsAChangeDuringALaterReport() async {
  let server = SlowPresenceServer()
  let presence = Presence(server: server)
  let window = WatchedCall { await presence.run() }
  defer { window.cancel() }
  await quiesce()
  for phase in [AppPhase.active, .background] {
    presence.phaseChanged(to: phase)
    await quiesce()
  }
  await server.landReports()
  presence.phaseChanged(to: .active)
  await server.landEverything()
  let serverPhase = server.phase
  #expect(
    serverPhase == .active, "The app came back while `background` was on its way. Any report can be the slow one.")
  presence.phaseChanged(to: .background)
  await server.landEverything()
  let laterPhase = server.phase
  #expect(laterPhase == .background, "A change that comes after every report has landed needs a report too.")
}

@Test("a change that comes early is not lost", .slowMachine)
func keepsAnEarlyChange() async {
  let server = FakePresenceServer()
  server.connection.open()
  let presence = Presence(server: server)
  presence.phaseChanged(to: .active)
  let window = WatchedCall { await presence.run() }
  defer { window.cancel() }
  await quiesce()
  let serverPhase = server.phase
  #expect(serverPhase == .active, "The app became active before `run` had started.")
}

private final class RemotePresenceServer: PresenceServer {
  private(set) var phase: AppPhase?

  func report(_ phase: AppPhase) async {
    try? await Simulation.request("report of \(phase)", isCancellable: false)
    self.phase = phase
  }
}

@Test("the server ends up right, whenever changes come and reports land", .slowMachine)
func survivesAnyTiming() async {
  await Scenario.check(size: 6) { scenario in
    let server = RemotePresenceServer()
    let presence = Presence(server: server)
    var (latest, window): (AppPhase?, Task<Void, Never>?) = (nil, nil)
    scenario.event("`run` starts", atMost: 1) { window = Task { await presence.run() } }
    scenario.event("the phase becomes", .values(AppPhase.active, .background), atMost: 3) { phase in
      latest = phase
      presence.phaseChanged(to: phase)
    }
    scenario.atRest {
      let serverPhase = server.phase
      #expect(serverPhase == latest || window == nil, "Every report has landed, and the app is \(latest!).")
    }
    scenario.afterwards { window?.cancel() }
  }
}

@Test("the last of thousands of changes wins")
func followsABacklog() async {
  let server = FakePresenceServer()
  let presence = Presence(server: server)
  let window = Task { await presence.run() }
  for _ in 1...2000 { presence.phaseChanged(to: .active) }
  presence.phaseChanged(to: .background)
  server.connection.open()
  let isBehind = await BacklogProbe.shortfall(of: 1) { server.phase == .background ? 1 : 0 } > 0
  window.cancel()
  #expect(!isBehind, "You may drop older changes when too many wait, but never the newest.")
}

@Test("closing the window during a report leaves no task behind", .slowMachine)
func closesAtAnyMoment() async {
  await Scenario.check(overlaps: false, size: 3) { scenario in
    let presence = Presence(server: RemotePresenceServer())
    let window = Task { await presence.run() }
    scenario.event("the phase changes", atMost: 2) { presence.phaseChanged(to: .active) }
    scenario.event("the window closes", atMost: 1) { window.cancel() }
    scenario.afterwards { window.cancel() }
  }
}
