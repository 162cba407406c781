// A messenger tells its server when the app becomes active or goes to the background.
// Glance at it and lock the phone, and your friends see you as online all night, while you get no notifications.
// Goal: once things settle, the server has the phase that the app is really in.

nonisolated enum AppPhase {
  case active, background
}

protocol PresenceServer {
  /// The server keeps whichever report reaches it last. A report that has been started cannot be called back.
  func report(_ phase: AppPhase) async
}

final class Presence {
  private let server: any PresenceServer

  init(server: any PresenceServer) {
    self.server = server
  }

  /// The root view calls this from `.onChange(of: scenePhase)`, possibly before `run` has started.
  func phaseChanged(to phase: AppPhase) {
    // TODO: Keep an older report from landing after a newer one.
    Task { await server.report(phase) }
  }

  /// The root view calls this once, from `.task`, which cancels it when the window closes.
  func run() async {}
}
