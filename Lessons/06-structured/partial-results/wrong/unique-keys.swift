// A feed is listed twice, and building the dictionary traps.

import StandIns

struct Refresh {
  /// The newest headline of each feed that loaded.
  var headlines: [String: String] = [:]
  var broken: Set<String> = []
}

struct FeedReader {
  let server: RemoteServer

  func refresh(_ feeds: [String]) async -> Refresh {
    let loaded = await withTaskGroup(of: (String, String)?.self) { group in
      for feed in feeds { group.addTask { try? (feed, await server.get(feed)) } }
      var loaded: [(String, String)] = []
      for await case let pair? in group { loaded.append(pair) }
      return loaded
    }
    let headlines = Dictionary(uniqueKeysWithValues: loaded)
    return Refresh(headlines: headlines, broken: Set(feeds).subtracting(headlines.keys))
  }
}
