// Removes the inner task, and with it the handle that the Stop button needs.

import StandIns

final class OfflineMaps {
  private let server: RemoteServer
  private var downloads: [String: Task<String, any Error>] = [:]

  init(server: RemoteServer) {
    self.server = server
  }

  /// The screen allows one download of a region at a time.
  func download(_ region: String) async throws -> String {
    try await server.get("/maps/\(region)")
  }

  func stopTapped(for region: String) {
    downloads[region]?.cancel()
  }
}
