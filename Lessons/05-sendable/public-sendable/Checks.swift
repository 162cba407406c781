import Interleaving
import Testing

// The compiler picks the first of these when it can.
private func isSendable<Value: Sendable>(_: Value.Type) -> Bool { true }
private func isSendable<Value>(_: Value.Type) -> Bool { false }

/// Compiles only while the types are public.
public func clientCode(reading: Reading, zone: Zone, monitor: HeartMonitor) {}

@Test("the caption shows the latest reading", .slowMachine)
func showsTheLatestReading() async {
  let monitor = HeartMonitor()
  let before = await caption(for: monitor)
  #expect(before == "No reading", "Nothing has been recorded so far.")
  await monitor.record(beatsPerMinute: 130)
  let after = await caption(for: monitor)
  #expect(after == "130 bpm, active", "The caption needs the rate and its zone.")
}

@Test("clients can pass readings between isolations", .slowMachine)
func clientsCanShareReadings() async {
  let readingCanCross = isSendable(Reading.self)
  let zoneCanCross = isSendable(Zone.self)
  #expect(readingCanCross, "The monitor offers a Reading to its clients, and they cannot get it off the actor.")
  #expect(zoneCanCross, "Clients need to pass a Zone around too.")
}

@Test("each reading replaces the last, and has its zone", .slowMachine)
func followsEveryReading() async {
  let monitor = HeartMonitor()
  var captions: [String] = []
  for rate in [100, 99, 0] {
    await monitor.record(beatsPerMinute: rate)
    captions.append(await caption(for: monitor))
  }
  #expect(captions == ["100 bpm, active", "99 bpm, resting", "0 bpm, resting"], "The active zone begins at 100.")
}
