// Each child turns its own failure into a value, so no error leaves the group and nothing is cancelled.

import StandIns

struct Refresh {
  /// The newest headline of each feed that loaded.
  var headlines: [String: String] = [:]
  var broken: Set<String> = []
}

struct FeedReader {
  let server: RemoteServer

  func refresh(_ feeds: [String]) async -> Refresh {
    await withTaskGroup(of: (String, String?).self) { group in
      for feed in feeds {
        // Nil means that this feed failed. A `Result` would keep the reason too.
        group.addTask { (feed, try? await server.get(feed)) }
      }
      var refresh = Refresh()
      for await (feed, headline) in group {
        if let headline {
          refresh.headlines[feed] = headline
        } else {
          refresh.broken.insert(feed)
        }
      }
      return refresh
    }
  }
}
