import Interleaving
import Testing

// The compiler picks the first of these when it can.
private func isSendable<Value: Sendable>(_: Value.Type) -> Bool { true }
private func isSendable<Value>(_: Value.Type) -> Bool { false }

/// Compiles only while the types are public.
public func clientCode(reading: Reading, zone: Zone, monitor: HeartMonitor) {}

@Test("the caption shows the latest reading", .everySchedule)
func showsTheLatestReading() async {
  let monitor = HeartMonitor()
  let before = await caption(for: monitor)
  #expect(before == "No reading", "Nothing has been recorded so far.")
  await monitor.record(beatsPerMinute: 130)
  let after = await caption(for: monitor)
  #expect(after == "130 bpm, active", "The caption needs the rate and its zone.")
}

@Test("clients can pass readings between isolations", .everySchedule)
func clientsCanShareReadings() async {
  let readingCanCross = isSendable(Reading.self)
  let zoneCanCross = isSendable(Zone.self)
  #expect(readingCanCross, "The monitor offers a Reading to its clients, and they cannot get it off the actor.")
  #expect(zoneCanCross, "Clients need to pass a Zone around too.")
}
