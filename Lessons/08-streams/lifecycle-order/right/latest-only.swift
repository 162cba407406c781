// Keeps only the newest phase, and has at most one task that brings the server up to date.

nonisolated enum AppPhase {
  case active, background
}

protocol PresenceServer {
  /// The server keeps whichever report reaches it last. A report that has been started cannot be called back.
  func report(_ phase: AppPhase) async
}

final class Presence {
  private let server: any PresenceServer
  private var unreported: AppPhase?
  private var isReporting: Bool = false

  init(server: any PresenceServer) {
    self.server = server
  }

  /// The root view calls this from `.onChange(of: scenePhase)`, possibly before `run` has started.
  func phaseChanged(to phase: AppPhase) {
    unreported = phase
    guard !isReporting else { return }
    isReporting = true
    Task {
      while let phase = unreported.take() { await server.report(phase) }
      isReporting = false
    }
  }

  /// The root view calls this once, from `.task`, which cancels it when the window closes.
  func run() async {}
}
