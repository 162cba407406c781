// With a limit of 10 and 20 photos, only six are in flight.

import StandIns

struct PhotoBackup {
  let server: RemoteServer
  /// The most uploads that may be in flight at once. It is at least 1.
  let limit: Int

  /// URLSession opens no more connections than this to one host.
  private static let connectionsPerHost = 6

  func backUp(_ photos: [String]) async throws {
    let width = min(limit, Self.connectionsPerHost)
    try await withThrowingTaskGroup(of: Void.self) { group in
      for (index, photo) in photos.enumerated() {
        if index >= width { try await group.next() }
        group.addTask { try await server.upload(photo) }
      }
      try await group.waitForAll()
    }
  }
}
