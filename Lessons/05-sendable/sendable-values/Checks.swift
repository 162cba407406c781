import Interleaving
import StandIns
import Testing

// The compiler picks the first of these when it can.
private func isSendable<Value: Sendable>(_: Value.Type) -> Bool { true }
private func isSendable<Value>(_: Value.Type) -> Bool { false }

@Test("a parcel that is on time says so", .everySchedule)
@MainActor func showsAParcel() async {
  let screen = Screen()
  await showParcel(from: Tracker(number: "P1"), on: screen)
  let shown = screen.current
  #expect(shown == "P1: on time", "The screen must show the tracker's parcel.")
}

@Test("a delay shows its length and its reason", .everySchedule)
@MainActor func showsADelay() async {
  let (tracker, screen) = (Tracker(number: "P2"), Screen())
  await tracker.reportDelay(days: 3, reason: "snow")
  await showParcel(from: tracker, on: screen)
  let shown = screen.current
  #expect(shown == "P2: 3 days late (snow)", "The days and the reason have to cross with the parcel.")
}

@Test("a whole parcel can cross between isolations", .everySchedule)
func parcelIsSendable() async {
  let parcelCanCross = isSendable(Parcel.self)
  #expect(parcelCanCross, "Other screens need the parcel itself, and something that it stores is not Sendable.")
}
