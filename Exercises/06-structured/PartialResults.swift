// A news reader refreshes all of its feeds at once.
// Since one blog went offline, every refresh shows no headlines and marks every feed as broken.
// Goal: show each feed that loads, and mark exactly those that do not.

import StandIns

struct Refresh {
  /// The newest headline of each feed that loaded.
  var headlines: [String: String] = [:]
  var broken: Set<String> = []
}

struct FeedReader {
  let server: RemoteServer

  func refresh(_ feeds: [String]) async -> Refresh {
    // TODO: Keep one feed's failure from affecting the others.
    do {
      return try await withThrowingTaskGroup(of: (String, String).self) { group in
        for feed in feeds {
          group.addTask { (feed, try await server.get(feed)) }
        }
        var refresh = Refresh()
        for try await (feed, headline) in group {
          refresh.headlines[feed] = headline
        }
        return refresh
      }
    } catch {
      return Refresh(broken: Set(feeds))
    }
  }
}
