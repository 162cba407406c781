// Lets the children throw, and reads each outcome as a `Result`.

import StandIns

struct Refresh {
  /// The newest headline of each feed that loaded.
  var headlines: [String: String] = [:]
  var broken: Set<String> = []
}

struct FeedReader {
  let server: RemoteServer

  func refresh(_ feeds: [String]) async -> Refresh {
    await withThrowingTaskGroup(of: (String, String).self) { group in
      for feed in feeds {
        group.addTask { (feed, try await server.get(feed)) }
      }
      var refresh = Refresh(broken: Set(feeds))
      while let result = await group.nextResult() {
        guard case .success(let (feed, headline)) = result else { continue }
        refresh.headlines[feed] = headline
        refresh.broken.remove(feed)
      }
      return refresh
    }
  }
}
