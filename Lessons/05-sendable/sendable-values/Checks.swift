import Interleaving
import StandIns
import Testing

// The compiler picks the first of these when it can.
private func isSendable<Value: Sendable>(_: Value.Type) -> Bool { true }
private func isSendable<Value>(_: Value.Type) -> Bool { false }

@Test("a parcel that is on time says so", .slowMachine)
@MainActor func showsAParcel() async {
  let screen = Screen()
  await showParcel(from: Tracker(number: "P1"), on: screen)
  let shown = screen.current
  #expect(shown == "P1: on time", "The screen must show the tracker's parcel.")
}

@Test("a delay shows its length and its reason", .slowMachine)
@MainActor func showsADelay() async {
  let (tracker, screen) = (Tracker(number: "P2"), Screen())
  await tracker.reportDelay(days: 3, reason: "snow")
  await showParcel(from: tracker, on: screen)
  let shown = screen.current
  #expect(shown == "P2: 3 days late (snow)", "The days and the reason have to cross with the parcel.")
}

@Test("a whole parcel can cross between isolations", .slowMachine)
func parcelIsSendable() async {
  let parcelCanCross = isSendable(Parcel.self)
  #expect(parcelCanCross, "Other screens need the parcel itself, and something that it stores is not Sendable.")
}

@Test("the screen shows the latest delay, whatever its details", .slowMachine)
@MainActor func showsTheLatestDelay() async {
  let (tracker, screen) = (Tracker(number: "P3"), Screen())
  for (days, reason) in [(2, "strike, then: fog"), (0, "")] {
    await tracker.reportDelay(days: days, reason: reason)
    await showParcel(from: tracker, on: screen)
  }
  let shown = screen.history
  #expect(shown == ["P3: 2 days late (strike, then: fog)", "P3: 0 days late ()"], "Each report replaces the last.")
}
