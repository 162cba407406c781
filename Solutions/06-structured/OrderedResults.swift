// A group hands results over as they finish, so each child returns its position with its result.

import StandIns

struct EpisodeDownloader {
  let server: RemoteServer

  /// The audio for each path in the playlist. A path, such as a jingle, may be listed more than once.
  func download(_ playlist: [String]) async throws -> [String] {
    try await withThrowingTaskGroup(of: (Int, String).self) { group in
      for (position, path) in playlist.enumerated() {
        group.addTask { (position, try await server.get(path)) }
      }
      // Only the parent touches this array, so it needs no protection.
      var segments = Array(repeating: "", count: playlist.count)
      for try await (position, audio) in group {
        segments[position] = audio
      }
      return segments
    }
  }
}
