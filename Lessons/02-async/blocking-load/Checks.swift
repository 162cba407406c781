import Interleaving
import StandIns
import Testing

private let replies: [String: String] = ["/tides": "Why there are two tides a day"]

@Test("the screen stays alive during the download", .slowMachine)
func screenStaysAlive() async {
  let screen = Screen()
  await ArticleReader(network: Network(replies: replies), screen: screen).open("/tides")
  await quiesce()
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "The main actor sat waiting for the server, and could not draw.")
  let shown = screen.history
  #expect(shown == ["Loading…", "Why there are two tides a day"], "The message comes first, then the article.")
}

@Test("no thread is held while waiting", .slowMachine)
func holdsNoThread() async {
  let network = Network(replies: replies)
  await ArticleReader(network: network, screen: Screen()).open("/tides")
  await quiesce()
  let blockedThreads = network.blockingRequestCount
  #expect(blockedThreads == 0, "Swift has only a few threads for all its tasks. Waiting should not use one up.")
}

@Test("a failure is shown", .slowMachine)
func showsFailure() async {
  let screen = Screen()
  await ArticleReader(network: Network(replies: replies), screen: screen).open("/missing")
  await quiesce()
  let shown = screen.current
  #expect(shown == "Could not load the article", "The server has no such article.")
}

@Test("each article ends in its text or in the failure", .slowMachine)
func survivesAFailure() async {
  await Scenario.check(atOnce: 1, cancellations: 0, size: 4) { scenario in
    let (screen, articles) = (Screen(), ["/tides": "Tides", "/blank": ""])
    let reader = ArticleReader(network: Network(replies: articles), screen: screen)
    var opened: String = ""
    scenario.call("open", .values("/tides", "/blank")) { path in
      opened = path
      await reader.open(path)
    }
    scenario.invariant {
      let (scene, shown) = (Simulation.scene, screen.current)
      guard scene.inFlight.isEmpty else { return #expect(shown == "Loading…", "The article is still on its way.") }
      let endings = scene.failed.isEmpty ? [articles[opened]] : [articles[opened], "Could not load the article"]
      #expect(endings.contains(shown), "The request for \(opened) has ended, and the screen must say how.")
      #expect(shown == articles[opened] || screen.history.count { $0 == shown } <= scene.failed.count, "It worked.")
      #expect(mainActorLoad.droppedFrames == 0, "The main actor must stay free on every path.")
    }
  }
}
