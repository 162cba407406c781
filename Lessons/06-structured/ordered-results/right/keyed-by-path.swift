// Downloads each distinct path once, and looks the results up in playlist order.

import StandIns

struct EpisodeDownloader {
  let server: RemoteServer

  /// The audio for each path in the playlist. A path, such as a jingle, may be listed more than once.
  func download(_ playlist: [String]) async throws -> [String] {
    try await withThrowingTaskGroup(of: (String, String).self) { group in
      for path in Set(playlist).sorted() {
        group.addTask { (path, try await server.get(path)) }
      }
      var audioByPath: [String: String] = [:]
      for try await (path, audio) in group {
        audioByPath[path] = audio
      }
      return playlist.compactMap { audioByPath[$0] }
    }
  }
}
