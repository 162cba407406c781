// Lets every child write into one shared array.

import StandIns

struct EpisodeDownloader {
  let server: RemoteServer

  /// The audio for each path in the playlist. A path, such as a jingle, may be listed more than once.
  func download(_ playlist: [String]) async throws -> [String] {
    try await withThrowingTaskGroup(of: String.self) { group in
      var segments = Array(repeating: "", count: playlist.count)
      for (position, path) in playlist.enumerated() {
        group.addTask {
          segments[position] = try await server.get(path)
          return path
        }
      }
      try await group.waitForAll()
      return segments
    }
  }
}
