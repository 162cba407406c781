// Cancels the previous task, whose report is already on its way.

nonisolated enum AppPhase {
  case active, background
}

protocol PresenceServer {
  /// The server keeps whichever report reaches it last. A report that has been started cannot be called back.
  func report(_ phase: AppPhase) async
}

final class Presence {
  private let server: any PresenceServer
  private var reporting: Task<Void, Never>?

  init(server: any PresenceServer) {
    self.server = server
  }

  /// The root view calls this from `.onChange(of: scenePhase)`, possibly before `run` has started.
  func phaseChanged(to phase: AppPhase) {
    reporting?.cancel()
    reporting = Task {
      guard !Task.isCancelled else { return }
      await server.report(phase)
    }
  }

  /// The root view calls this once, from `.task`, which cancels it when the window closes.
  func run() async {}
}
