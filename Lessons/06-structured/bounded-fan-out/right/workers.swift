// Starts `limit` workers in a discarding group, and each takes the next photo when it is free.

import StandIns

actor Backlog {
  private var photos: ArraySlice<String>

  init(_ photos: [String]) {
    self.photos = photos[...]
  }

  func next() -> String? { photos.popFirst() }
}

struct PhotoBackup {
  let server: RemoteServer
  /// The most uploads that may be in flight at once. It is at least 1.
  let limit: Int

  func backUp(_ photos: [String]) async throws {
    let backlog = Backlog(photos)
    try await withThrowingDiscardingTaskGroup { group in
      for _ in 0..<limit {
        group.addTask {
          while let photo = await backlog.next() { try await server.upload(photo) }
        }
      }
    }
  }
}
