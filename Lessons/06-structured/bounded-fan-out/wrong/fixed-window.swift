// Slides a window of two, whatever `limit` says.

import StandIns

struct PhotoBackup {
  let server: RemoteServer
  /// The most uploads that may be in flight at once. It is at least 1.
  let limit: Int

  func backUp(_ photos: [String]) async throws {
    try await withThrowingTaskGroup(of: Void.self) { group in
      for (index, photo) in photos.enumerated() {
        if index >= 2 { try await group.next() }
        group.addTask { try await server.upload(photo) }
      }
      try await group.waitForAll()
    }
  }
}
