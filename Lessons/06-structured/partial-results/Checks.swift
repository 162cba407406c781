import Interleaving
import StandIns
import Testing

private func startRefreshing() async -> (RemoteServer, WatchedCall<Refresh>) {
  let server = RemoteServer(replies: ["/fast": "Rain", "/slow": "Tides"], failing: ["/offline"])
  let call = WatchedCall { await FeedReader(server: server).refresh(["/fast", "/offline", "/slow"]) }
  await quiesce()
  return (server, call)
}

private func refresh(answering paths: [String]) async -> Refresh? {
  let (server, call) = await startRefreshing()
  for path in paths {
    server.release(path)
    await quiesce()
  }
  return call.value
}

@Test("every feed that loads is shown", .slowMachine)
func keepsWhatLoaded() async {
  let headlines = await refresh(answering: ["/fast", "/offline", "/slow"])?.headlines.values.sorted() ?? []
  #expect(
    headlines == ["Rain", "Tides"], "One feed answered before the offline one failed, and one after the failure.")
}

@Test("only the feed that failed is marked as broken", .slowMachine)
func namesWhatFailed() async {
  let broken = await refresh(answering: ["/offline", "/slow", "/fast"])?.broken.sorted() ?? []
  #expect(broken == ["/offline"], "The reader must be able to tell a broken feed from one with no news.")
}

@Test("each result is filed under its own feed", .slowMachine)
func matchesResultsToFeeds() async {
  let headlines = await refresh(answering: ["/slow", "/fast", "/offline"])?.headlines ?? [:]
  #expect(
    headlines == ["/fast": "Rain", "/slow": "Tides"],
    "A group reports in finishing order, so each result has to say which feed it is for.")
}

@Test("every feed that fails is marked", .slowMachine)
func namesEveryFailure() async {
  let server = RemoteServer(replies: [:], failing: ["/gone", "/offline"])
  server.releaseAll()
  let broken = await FeedReader(server: server).refresh(["/gone", "/offline"]).broken.sorted()
  #expect(broken == ["/gone", "/offline"], "More than one feed can fail in the same refresh.")
}

@Test("the feeds still load at once", .slowMachine)
func loadsTogether() async {
  let (server, _) = await startRefreshing()
  let inFlight = server.inFlight
  #expect(inFlight.count == 3, "A slow feed should not hold up the requests for the others.")
  server.releaseAll()
}

@Test("each feed is filed by its own reply, whichever fail", .slowMachine)
func survivesAnyReplies() async {
  await Scenario.check(calls: 1, size: 3) { scenario in
    let news = ["/rain": "Rain", "/echo": "Rain", "/quiet": ""]
    let reader = FeedReader(server: RemoteServer(replies: news))
    scenario.call("refresh", .values(["/rain", "/echo", "/quiet"], [])) { feeds in
      let refresh = await reader.refresh(feeds)
      let loaded = feeds.filter { Simulation.scene.answered.contains("request for \($0)") }
      guard !Task.isCancelled else { return }
      #expect(refresh.headlines == news.filter { loaded.contains($0.key) }, "Each feed that loads has its headline.")
      #expect(refresh.broken == Set(feeds).subtracting(loaded), "Exactly the feeds that failed are broken.")
    }
    scenario.invariant {
      let scene = Simulation.scene
      let isWanted = scene.waitingCallers > scene.waitingCancelledCallers
      #expect(isWanted || scene.inFlight == [], "The refresh is over or cancelled, and requests are still running.")
    }
  }
}

@Test("a feed that is listed twice is shown once", .slowMachine)
func acceptsARepeatedFeed() async {
  let server = RemoteServer(replies: ["/fast": "Rain"])
  server.releaseAll()
  let refresh = await FeedReader(server: server).refresh(["/fast", "/fast"])
  #expect(refresh.headlines == ["/fast": "Rain"] && refresh.broken == [], "The feed loaded, so it has its headline.")
}
