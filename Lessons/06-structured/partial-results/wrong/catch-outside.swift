// Keeps the results that came before the error. The slower feeds are still cancelled.

import StandIns

struct Refresh {
  /// The newest headline of each feed that loaded.
  var headlines: [String: String] = [:]
  var broken: Set<String> = []
}

struct FeedReader {
  let server: RemoteServer

  func refresh(_ feeds: [String]) async -> Refresh {
    var refresh = Refresh()
    do {
      try await withThrowingTaskGroup(of: (String, String).self) { group in
        for feed in feeds {
          group.addTask { (feed, try await server.get(feed)) }
        }
        for try await (feed, headline) in group {
          refresh.headlines[feed] = headline
        }
      }
    } catch {
      refresh.broken = Set(feeds).subtracting(refresh.headlines.keys)
    }
    return refresh
  }
}
