// A podcast app downloads the segments of an episode at the same time, and joins them for playback.
// On a fast connection it sounds fine. On the train, the closing credits play before the interview.
// Goal: return the segments in playlist order, and still download them all at once.

import StandIns

struct EpisodeDownloader {
  let server: RemoteServer

  /// The audio for each path in the playlist. A path, such as a jingle, may be listed more than once.
  func download(_ playlist: [String]) async throws -> [String] {
    // TODO: Keep the playlist's order, whichever download finishes first.
    try await withThrowingTaskGroup(of: String.self) { group in
      for path in playlist {
        group.addTask { try await server.get(path) }
      }
      var segments: [String] = []
      for try await audio in group {
        segments.append(audio)
      }
      return segments
    }
  }
}
