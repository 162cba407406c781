// Looks at the flag before and after the wait, but the cancellation comes during it.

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
    if Task.isCancelled { task.cancel() }
    let map = try await task.value
    try Task.checkCancellation()
    return map
  }

  func stopTapped(for region: String) {
    downloads[region]?.cancel()
  }
}
