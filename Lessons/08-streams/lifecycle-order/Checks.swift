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

/// Makes the changes while the first report is on its way, and returns what the server ends up with.
private func phaseOnServer(after changes: [AppPhase]) async -> AppPhase? {
  let server = FakePresenceServer()
  let presence = Presence(server: server)
  let window = WatchedCall { await presence.run() }
  defer { window.cancel() }
  await settle()
  for phase in changes {
    presence.phaseChanged(to: phase)
    await settle()
  }
  server.connection.open()
  await settle()
  return server.phase
}

@Test("a quick glance ends in the background", .everySchedule)
func endsInTheBackground() async {
  let serverPhase = await phaseOnServer(after: [.active, .background])
  #expect(
    serverPhase == .background,
    "The app went active, then to the background. The first report is slow and cannot be called back, so `background` has to be sent after it has landed."
  )
}

@Test("coming straight back ends as active", .everySchedule)
func endsActive() async {
  let serverPhase = await phaseOnServer(after: [.background, .active])
  #expect(serverPhase == .active, "The newest change must win, whichever phase it is.")
}

@Test("the last of several changes wins", .everySchedule)
func followsTheLastChange() async {
  let serverPhase = await phaseOnServer(after: [.active, .background, .active])
  #expect(serverPhase == .active, "Two changes came during one report. The server needs the later one.")
}

@Test("a change that comes early is not lost", .everySchedule)
func keepsAnEarlyChange() async {
  let server = FakePresenceServer()
  server.connection.open()
  let presence = Presence(server: server)
  presence.phaseChanged(to: .active)
  let window = WatchedCall { await presence.run() }
  defer { window.cancel() }
  await settle()
  let serverPhase = server.phase
  #expect(serverPhase == .active, "The app became active before `run` had started.")
}
