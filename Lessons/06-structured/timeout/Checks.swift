import Interleaving
import StandIns
import Testing

private struct ReaderFault: Error {}

private final class FakeSession: CardSession {
  struct Invalidated: Error {}

  private let outcome = Shared<Result<String, any Error>?>(nil)
  private let decided = Gate()

  var isReading: Bool { outcome.value == nil }

  func readCard() async throws -> String {
    await decided.wait()
    return try (outcome.value ?? .failure(Invalidated())).get()
  }

  func invalidate() { decide(.failure(Invalidated())) }
  func fail() { decide(.failure(ReaderFault())) }
  func tap(_ card: String) { decide(.success(card)) }

  private func decide(_ result: Result<String, any Error>) {
    outcome.change { $0 = $0 ?? result }
    decided.open()
  }
}

private func startSale() async -> (SteppedClock, FakeSession, WatchedCall<String>) {
  let (clock, session) = (SteppedClock(), FakeSession())
  let sale = WatchedCall { try await Till(clock: clock).waitForCard(in: session) }
  await settle()
  return (clock, session, sale)
}

@Test("the till gives up after 30 seconds", .everySchedule)
func givesUpOnTime() async {
  let (clock, session, sale) = await startSale()
  clock.advance(by: .seconds(30))
  await settle()
  let state = sale.state
  #expect(state != .stillWaiting, "Time is up, but a group waits for all of its children, even cancelled ones.")
  if state != .stillWaiting {
    let (threwTimedOut, readerIsOn) = (sale.error is TimedOut, session.isReading)
    #expect(threwTimedOut, "The caller should get `TimedOut`, not the error of a reader that was switched off.")
    #expect(!readerIsOn, "A reader that is left on could take the next customer's card.")
  }
  session.invalidate()
}

@Test("a card that is tapped in time is returned at once", .everySchedule)
func returnsTheCard() async {
  let (clock, session, sale) = await startSale()
  clock.advance(by: .seconds(29))
  await settle()
  session.tap("card 4242")
  await settle()
  let card = sale.value
  #expect(card == "card 4242", "The card came after 29 seconds. The till should not wait for the timer.")
  sale.cancel()
}

@Test("cancelling the sale switches the reader off", .everySchedule)
func stopsWithTheSale() async {
  let (_, session, sale) = await startSale()
  sale.cancel()
  await settle()
  let (readerIsOn, state) = (session.isReading, sale.state)
  #expect(!readerIsOn, "The sale was cancelled before the timer fired, and the reader was not told.")
  if !readerIsOn { #expect(state != .stillWaiting, "A cancelled sale should not wait for the timer.") }
  #expect(state != .returned, "No card was tapped, so a cancelled sale has to throw.")
  session.invalidate()
}

@Test("a card, the reader's failure, the timer or a cancellation ends the sale, whichever comes first", .everySchedule)
func survivesAnyEnding() async {
  await Scenario.check(calls: 1, size: 6, callsAgain: false) { scenario in
    let (clock, session, seconds) = (SteppedClock(), FakeSession(), Shared(0))
    Task {
      do { try await Simulation.request("reading of a card", failure: ReaderFault()) } catch { return session.fail() }
      session.tap("")
    }
    scenario.call("wait for a card") {
      do {
        let card = try await Till(clock: clock).waitForCard(in: session)
        #expect(card == "" && !Simulation.scene.answered.isEmpty, "Only a card that was read may be returned.")
      } catch is TimedOut {
        #expect(seconds.value >= 30 || Task.isCancelled, "Time is not up yet.")
        #expect(!session.isReading, "The reader is off by the time that the caller hears.")
      } catch {
        #expect(
          error is ReaderFault || Task.isCancelled, "The caller should get `TimedOut`, or the reader's own fault.")
        #expect(!session.isReading, "The reader is off by the time that the caller hears.")
      }
    }
    scenario.event("15 seconds pass", atMost: 2, when: { Simulation.scene.waitingCallers == 1 }) {
      seconds.change { $0 += 15 }
      clock.advance(by: .seconds(15))
    }
    scenario.invariant {
      let scene = Simulation.scene
      let isDecided = seconds.value >= 30 || scene.cancelledCalls > 0 || scene.inFlight.isEmpty
      #expect(!isDecided || scene.waitingCallers == 0, "The sale has been decided, and the till is still waiting.")
    }
  }
}

@Test("a sale owes nothing to the one before", .everySchedule)
func startsAfresh() async {
  let (clock, second) = (SteppedClock(), FakeSession())
  let till = Till(clock: clock)
  let abandoned = WatchedCall { try await till.waitForCard(in: FakeSession()) }
  await settle()
  clock.advance(by: .seconds(30))
  await settle()
  guard abandoned.state != .stillWaiting else { return }
  second.fail()
  let sale = WatchedCall { try await till.waitForCard(in: second) }
  await settle()
  let threwTheFault = sale.error is ReaderFault
  #expect(threwTheFault, "The last sale timed out. This one's reader has a fault of its own.")
}
