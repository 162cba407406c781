import Interleaving
import StandIns
import Testing

@Test("the board shows the live time", .slowMachine)
func showsLiveTime() async throws {
  let screen = Screen()
  let board = DepartureBoard(network: Network(replies: ["/departures/york": "09:42"]), screen: screen)
  try await board.refresh(for: "york")
  let shown = screen.history
  #expect(shown == ["Next train: 09:42"], "When refresh returns, the server's reply should be on the board.")
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "The main actor must be free while the reply is on its way.")
}

@Test("a failure reaches the caller", .slowMachine)
func failureReachesCaller() async {
  let screen = Screen()
  let board = DepartureBoard(network: Network(replies: [:]), screen: screen)
  var callerGotTheError = false
  do { try await board.refresh(for: "atlantis") } catch { callerGotTheError = error is Network.Failure }
  #expect(callerGotTheError, "The request failed. The caller must be told, so that it can offer to try again.")
  let shown = screen.history
  #expect(shown == [], "With no reply, there is no time to show.")
}

@Test("each refresh asks again, whatever became of the last", .slowMachine)
func asksEachTime() async {
  await Scenario.check(atOnce: 1, size: 3) { scenario in
    let (screen, times) = (Screen(), ["York": "09:42", "Hull": "10:05"])
    let network = Network(replies: ["/departures/York": "09:42", "/departures/Hull": "10:05"])
    let board = DepartureBoard(network: network, screen: screen)
    scenario.call("refresh", .keys("York", "Hull")) { station in
      let before = Simulation.scene.answered.count
      let shown = screen.history
      do { try await board.refresh(for: station) } catch {
        #expect(screen.history == shown, "With no reply, there is no time to show.")
        throw error
      }
      #expect(Simulation.scene.answered.count > before || Task.isCancelled, "A live time needs a reply of its own.")
      #expect(screen.current == "Next train: \(times[station]!)" || Task.isCancelled, "The board shows that reply.")
    }
  }
}
