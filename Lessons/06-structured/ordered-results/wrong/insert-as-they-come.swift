// Inserts each segment at its position, in an array that may not reach that far yet.

import StandIns

struct EpisodeDownloader {
  let server: RemoteServer

  /// The audio for each path in the playlist. A path, such as a jingle, may be listed more than once.
  func download(_ playlist: [String]) async throws -> [String] {
    try await withThrowingTaskGroup(of: (Int, String).self) { group in
      for (position, path) in playlist.enumerated() {
        group.addTask { (position, try await server.get(path)) }
      }
      var segments: [String] = []
      for try await (position, audio) in group {
        segments.insert(audio, at: min(position, segments.count))
      }
      return segments
    }
  }
}
