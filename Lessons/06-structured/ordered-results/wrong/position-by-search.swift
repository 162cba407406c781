// Finds each result's place by searching for its path, which finds only the first of a repeated path.

import StandIns

struct EpisodeDownloader {
  let server: RemoteServer

  /// The audio for each path in the playlist. A path, such as a jingle, may be listed more than once.
  func download(_ playlist: [String]) async throws -> [String] {
    try await withThrowingTaskGroup(of: (String, String).self) { group in
      for path in playlist {
        group.addTask { (path, try await server.get(path)) }
      }
      var segments = Array(repeating: "", count: playlist.count)
      for try await (path, audio) in group {
        if let position = playlist.firstIndex(of: path) { segments[position] = audio }
      }
      return segments
    }
  }
}
