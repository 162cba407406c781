// Answers one cancelled caller by cancelling the download of every region.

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
      Task { @MainActor in for t in self.downloads.values { t.cancel() } }
    }
  }

  func stopTapped(for region: String) {
    downloads[region]?.cancel()
  }
}
