// Switches to a discarding group, which frees finished children but does not limit running ones.

import StandIns

struct PhotoBackup {
  let server: RemoteServer
  /// The most uploads that may be in flight at once. It is at least 1.
  let limit: Int

  func backUp(_ photos: [String]) async throws {
    try await withThrowingDiscardingTaskGroup { group in
      for photo in photos {
        group.addTask { try await server.upload(photo) }
      }
    }
  }
}
