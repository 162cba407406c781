// An unstructured task has no parent, so whoever awaits it has to pass cancellation on.

import StandIns

final class OfflineMaps {
  private let server: RemoteServer
  private var downloads: [String: Task<String, any Error>] = [:]

  init(server: RemoteServer) {
    self.server = server
  }

  /// The screen allows one download of a region at a time.
  func download(_ region: String) async throws -> String {
    let task = Task { try await server.get("/maps/\(region)") }
    downloads[region] = task
    defer { downloads[region] = nil }
    return try await withTaskCancellationHandler {
      try await task.value
    } onCancel: {
      // This runs at the moment of cancellation, on any thread. A task's handle is Sendable, so that is safe.
      task.cancel()
    }
  }

  func stopTapped(for region: String) {
    downloads[region]?.cancel()
  }
}
