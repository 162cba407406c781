// Makes the stream when the loop starts, so an earlier change has nowhere to go.

nonisolated enum AppPhase {
  case active, background
}

protocol PresenceServer {
  /// The server keeps whichever report reaches it last. A report that has been started cannot be called back.
  func report(_ phase: AppPhase) async
}

final class Presence {
  private let server: any PresenceServer
  private var changes: AsyncStream<AppPhase>.Continuation?

  init(server: any PresenceServer) {
    self.server = server
  }

  /// The root view calls this from `.onChange(of: scenePhase)`, possibly before `run` has started.
  func phaseChanged(to phase: AppPhase) {
    changes?.yield(phase)
  }

  /// The root view calls this once, from `.task`, which cancels it when the window closes.
  func run() async {
    let (stream, continuation) = AsyncStream.makeStream(of: AppPhase.self)
    changes = continuation
    for await phase in stream { await server.report(phase) }
  }
}
