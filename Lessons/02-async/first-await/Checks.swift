import Interleaving
import StandIns
import Testing

@Test("the board shows the live time", .everySchedule)
func showsLiveTime() async throws {
  let screen = Screen()
  let board = DepartureBoard(network: Network(replies: ["/departures/york": "09:42"]), screen: screen)
  try await board.refresh(for: "york")
  let shown = screen.history
  #expect(shown == ["Next train: 09:42"], "When refresh returns, the server's reply should be on the board.")
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "The main actor must be free while the reply is on its way.")
}

@Test("a failure reaches the caller", .everySchedule)
func failureReachesCaller() async {
  let screen = Screen()
  let board = DepartureBoard(network: Network(replies: [:]), screen: screen)
  var callerGotTheError = false
  do { try await board.refresh(for: "atlantis") } catch { callerGotTheError = error is Network.Failure }
  #expect(callerGotTheError, "The request failed. The caller must be told, so that it can offer to try again.")
  let shown = screen.history
  #expect(shown == [], "With no reply, there is no time to show.")
}
