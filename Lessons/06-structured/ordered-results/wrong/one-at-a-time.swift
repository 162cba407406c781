// Gets the order right by giving up the overlap.

import StandIns

struct EpisodeDownloader {
  let server: RemoteServer

  /// The audio for each path in the playlist. A path, such as a jingle, may be listed more than once.
  func download(_ playlist: [String]) async throws -> [String] {
    var segments: [String] = []
    for path in playlist {
      segments.append(try await server.get(path))
    }
    return segments
  }
}
