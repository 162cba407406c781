// Sendable is part of a public type's contract, so the compiler waits for the author to offer it.

public enum Zone: Sendable {
  case resting, active
}

// The claim is still checked, which is why `Zone` has to make it too.
public struct Reading: Sendable {
  public let beatsPerMinute: Int
  public let zone: Zone
}

public actor HeartMonitor {
  public private(set) var latest: Reading?

  public init() {}

  public func record(beatsPerMinute: Int) {
    latest = Reading(beatsPerMinute: beatsPerMinute, zone: beatsPerMinute < 100 ? .resting : .active)
  }
}

@MainActor public func caption(for monitor: HeartMonitor) async -> String {
  guard let reading = await monitor.latest else { return "No reading" }
  return "\(reading.beatsPerMinute) bpm, \(reading.zone)"
}
