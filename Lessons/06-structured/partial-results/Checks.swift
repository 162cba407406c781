import Interleaving
import StandIns
import Testing

private func startRefreshing() async -> (RemoteServer, WatchedCall<Refresh>) {
  let server = RemoteServer(replies: ["/fast": "Rain", "/slow": "Tides"], failing: ["/offline"])
  let call = WatchedCall { await FeedReader(server: server).refresh(["/fast", "/offline", "/slow"]) }
  await settle()
  return (server, call)
}

private func refresh(answering paths: [String]) async -> Refresh? {
  let (server, call) = await startRefreshing()
  for path in paths {
    server.release(path)
    await settle()
  }
  return call.value
}

@Test("every feed that loads is shown", .everySchedule)
func keepsWhatLoaded() async {
  let headlines = await refresh(answering: ["/fast", "/offline", "/slow"])?.headlines.values.sorted() ?? []
  #expect(
    headlines == ["Rain", "Tides"], "One feed answered before the offline one failed, and one after the failure.")
}

@Test("only the feed that failed is marked as broken", .everySchedule)
func namesWhatFailed() async {
  let broken = await refresh(answering: ["/offline", "/slow", "/fast"])?.broken.sorted() ?? []
  #expect(broken == ["/offline"], "The reader must be able to tell a broken feed from one with no news.")
}

@Test("each result is filed under its own feed", .everySchedule)
func matchesResultsToFeeds() async {
  let headlines = await refresh(answering: ["/slow", "/fast", "/offline"])?.headlines ?? [:]
  #expect(
    headlines == ["/fast": "Rain", "/slow": "Tides"],
    "A group reports in finishing order, so each result has to say which feed it is for.")
}

@Test("every feed that fails is marked", .everySchedule)
func namesEveryFailure() async {
  let server = RemoteServer(replies: [:], failing: ["/gone", "/offline"])
  server.releaseAll()
  let broken = await FeedReader(server: server).refresh(["/gone", "/offline"]).broken.sorted()
  #expect(broken == ["/gone", "/offline"], "More than one feed can fail in the same refresh.")
}

@Test("the feeds still load at once", .everySchedule)
func loadsTogether() async {
  let (server, _) = await startRefreshing()
  let inFlight = server.inFlight
  #expect(inFlight.count == 3, "A slow feed should not hold up the requests for the others.")
  server.releaseAll()
}
