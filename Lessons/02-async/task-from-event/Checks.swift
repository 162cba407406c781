import Interleaving
import StandIns
import Testing

private let replies: [String: String] = ["/invitation/accept": "See you there"]

@Test("the page responds during the tap", .slowMachine)
func respondsDuringTheTap() async {
  let screen = Screen()
  let page = InvitationPage(network: Network(replies: replies), screen: screen)
  page.acceptButton.tap()
  let shown = screen.history
  #expect(shown == ["Sending…"], "The guest should get a response before the tap handler returns.")
  await quiesce()
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "The tap must not hold the main actor until the server answers.")
  withExtendedLifetime(page) {}
}

@Test("the server's answer is shown", .slowMachine)
func showsTheAnswer() async {
  let (network, screen) = (Network(replies: replies), Screen())
  let page = InvitationPage(network: network, screen: screen)
  page.acceptButton.tap()
  await quiesce()
  let requests = network.requestCount(for: "/invitation/accept")
  #expect(requests == 1, "One tap tells the server once.")
  let shown = screen.history
  #expect(shown == ["Sending…", "See you there"], "The answer replaces the message when it arrives.")
  withExtendedLifetime(page) {}
}

@Test("a failure is shown", .slowMachine)
func showsFailure() async {
  let screen = Screen()
  let page = InvitationPage(network: Network(replies: [:]), screen: screen)
  page.acceptButton.tap()
  await quiesce()
  let shown = screen.current
  #expect(shown == "Not sent", "The request failed, and the guest needs to know.")
  withExtendedLifetime(page) {}
}

@Test("the button works every time", .slowMachine)
func worksEveryTime() async {
  await Scenario.check(size: 5) { scenario in
    let screen = Screen()
    let page = InvitationPage(network: Network(replies: replies), screen: screen)
    var taps = 0
    scenario.event("the user taps", atMost: 3, when: { Simulation.scene.inFlight.isEmpty }) {
      taps += 1
      page.acceptButton.tap()
      #expect(screen.current == "Sending…", "The screen responds during every tap.")
    }
    scenario.invariant {
      let (scene, shown) = (Simulation.scene, screen.history)
      #expect(scene.requests.count == taps, "Each tap makes one request.")
      #expect(shown.count { $0 == "See you there" } == scene.answered.count, "Each success is shown, once.")
      #expect(shown.count { $0 == "Not sent" } == scene.failed.count, "Each failure is shown, once.")
    }
  }
}
