// Uploads in batches, so each batch waits for its slowest photo.

import StandIns

struct PhotoBackup {
  let server: RemoteServer
  /// The most uploads that may be in flight at once. It is at least 1.
  let limit: Int

  func backUp(_ photos: [String]) async throws {
    try await withThrowingTaskGroup(of: Void.self) { group in
      for (index, photo) in photos.enumerated() {
        if index.isMultiple(of: limit) { try await group.waitForAll() }
        group.addTask { try await server.upload(photo) }
      }
      try await group.waitForAll()
    }
  }
}
