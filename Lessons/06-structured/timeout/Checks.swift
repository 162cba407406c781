import Interleaving
import StandIns
import Testing

private final class FakeSession: CardSession {
  struct Invalidated: Error, Equatable {}

  private let outcome = Shared<Result<String, Invalidated>?>(nil)
  private let decided = Gate()

  var isReading: Bool { outcome.value == nil }

  func readCard() async throws -> String {
    await decided.wait()
    return try (outcome.value ?? .failure(Invalidated())).get()
  }

  func invalidate() { decide(.failure(Invalidated())) }
  func tap(_ card: String) { decide(.success(card)) }

  private func decide(_ result: Result<String, Invalidated>) {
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
