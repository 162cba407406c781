import Interleaving
import StandIns
import Testing

private let replies: [String: String] = ["/invitation/accept": "See you there"]

@Test("the page responds during the tap", .everySchedule)
func respondsDuringTheTap() async {
  let screen = Screen()
  let page = InvitationPage(network: Network(replies: replies), screen: screen)
  page.acceptButton.tap()
  let shown = screen.history
  #expect(shown == ["Sending…"], "The guest should get a response before the tap handler returns.")
  await settle()
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "The tap must not hold the main actor until the server answers.")
  withExtendedLifetime(page) {}
}

@Test("the server's answer is shown", .everySchedule)
func showsTheAnswer() async {
  let (network, screen) = (Network(replies: replies), Screen())
  let page = InvitationPage(network: network, screen: screen)
  page.acceptButton.tap()
  await settle()
  let requests = network.requestCount(for: "/invitation/accept")
  #expect(requests == 1, "One tap tells the server once.")
  let shown = screen.history
  #expect(shown == ["Sending…", "See you there"], "The answer replaces the message when it arrives.")
  withExtendedLifetime(page) {}
}

@Test("a failure is shown", .everySchedule)
func showsFailure() async {
  let screen = Screen()
  let page = InvitationPage(network: Network(replies: [:]), screen: screen)
  page.acceptButton.tap()
  await settle()
  let shown = screen.current
  #expect(shown == "Not sent", "The request failed, and the guest needs to know.")
  withExtendedLifetime(page) {}
}
