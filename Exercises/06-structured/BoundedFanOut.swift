// A backup app uploads a photo library. Each upload holds its photo in memory until it is done.
// It works with the 20 photos on a test phone. With 1,000, the system kills the app for using too much memory.
// Goal: keep `limit` uploads going, never more, and throw if any of them fails.

import StandIns

struct PhotoBackup {
  let server: RemoteServer
  /// The most uploads that may be in flight at once. It is at least 1.
  let limit: Int

  func backUp(_ photos: [String]) async throws {
    // TODO: Stay within the limit, and leave no slot idle while photos are waiting.
    try await withThrowingTaskGroup(of: Void.self) { group in
      for photo in photos {
        group.addTask { try await server.upload(photo) }
      }
      try await group.waitForAll()
    }
  }
}
