// The jingle is listed twice. One of its downloads fails and the other works, and the call returns.

import StandIns

struct EpisodeDownloader {
  let server: RemoteServer

  /// The audio for each path in the playlist. A path, such as a jingle, may be listed more than once.
  func download(_ playlist: [String]) async throws -> [String] {
    let outcomes = await withTaskGroup(of: (String, Result<String, any Error>).self) { group in
      for path in playlist {
        group.addTask {
          do { return (path, .success(try await server.get(path))) } catch { return (path, .failure(error)) }
        }
      }
      var outcomes: [String: Result<String, any Error>] = [:]
      for await (path, outcome) in group { outcomes[path] = outcome }
      return outcomes
    }
    return try playlist.map { try outcomes[$0]!.get() }
  }
}
