// One loop sends one report at a time, so an older one can never land after a newer one.

nonisolated enum AppPhase {
  case active, background
}

protocol PresenceServer {
  /// The server keeps whichever report reaches it last. A report that has been started cannot be called back.
  func report(_ phase: AppPhase) async
}

final class Presence {
  private let server: any PresenceServer
  private let changes: (stream: AsyncStream<AppPhase>, continuation: AsyncStream<AppPhase>.Continuation) =
    AsyncStream.makeStream()

  init(server: any PresenceServer) {
    self.server = server
  }

  /// The root view calls this from `.onChange(of: scenePhase)`, possibly before `run` has started.
  func phaseChanged(to phase: AppPhase) {
    // The buffer holds the change until the loop is ready, even if the loop has not started.
    changes.continuation.yield(phase)
  }

  /// The root view calls this once, from `.task`, which cancels it when the window closes.
  func run() async {
    for await phase in changes.stream { await server.report(phase) }
  }
}
