// Chains the reports, but each one clears the chain as it lands, even with another behind it.

nonisolated enum AppPhase {
  case active, background
}

protocol PresenceServer {
  /// The server keeps whichever report reaches it last. A report that has been started cannot be called back.
  func report(_ phase: AppPhase) async
}

final class Presence {
  private let server: any PresenceServer
  private var last: Task<Void, Never>?

  init(server: any PresenceServer) {
    self.server = server
  }

  /// The root view calls this from `.onChange(of: scenePhase)`, possibly before `run` has started.
  func phaseChanged(to phase: AppPhase) {
    let previous = last
    last = Task {
      await previous?.value
      await server.report(phase)
      last = nil
    }
  }

  /// The root view calls this once, from `.task`, which cancels it when the window closes.
  func run() async {}
}
