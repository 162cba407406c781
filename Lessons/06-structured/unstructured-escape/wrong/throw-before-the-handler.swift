// Throws for an early cancellation, but only after the download has been started.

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
    try Task.checkCancellation()
    return try await withTaskCancellationHandler {
      try await task.value
    } onCancel: {
      task.cancel()
    }
  }

  func stopTapped(for region: String) {
    downloads[region]?.cancel()
  }
}
