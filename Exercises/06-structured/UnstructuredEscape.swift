// A maps app downloads a region for offline use. It keeps the download's task so that the Stop button can cancel it.
// Stop works. But closing the screen, which cancels the caller's task, leaves 800 MB downloading over mobile data.
// Goal: the download ends when Stop is tapped, and also when its caller is cancelled.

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
    // TODO: Let the caller's cancellation reach the download.
    return try await task.value
  }

  func stopTapped(for region: String) {
    downloads[region]?.cancel()
  }
}
