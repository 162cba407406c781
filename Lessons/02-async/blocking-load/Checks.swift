import Interleaving
import StandIns
import Testing

private let replies: [String: String] = ["/tides": "Why there are two tides a day"]

@Test("the screen stays alive during the download", .everySchedule)
func screenStaysAlive() async {
  let screen = Screen()
  await ArticleReader(network: Network(replies: replies), screen: screen).open("/tides")
  await settle()
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "The main actor sat waiting for the server, and could not draw.")
  let shown = screen.history
  #expect(shown == ["Loading…", "Why there are two tides a day"], "The message comes first, then the article.")
}

@Test("no thread is held while waiting", .everySchedule)
func holdsNoThread() async {
  let network = Network(replies: replies)
  await ArticleReader(network: network, screen: Screen()).open("/tides")
  await settle()
  let blockedThreads = network.blockingRequestCount
  #expect(blockedThreads == 0, "Swift has only a few threads for all its tasks. Waiting should not use one up.")
}

@Test("a failure is shown", .everySchedule)
func showsFailure() async {
  let screen = Screen()
  await ArticleReader(network: Network(replies: replies), screen: screen).open("/missing")
  await settle()
  let shown = screen.current
  #expect(shown == "Could not load the article", "The server has no such article.")
}
