// Drops the failures without recording them.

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
        group.addTask { (feed, try? await server.get(feed)) }
      }
      var refresh = Refresh()
      for await (feed, headline) in group {
        refresh.headlines[feed] = headline
      }
      return refresh
    }
  }
}
