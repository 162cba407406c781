// Counts on Approachable Concurrency to infer Sendable for a nonisolated type. No setting does that.

nonisolated public enum Zone {
  case resting, active
}

nonisolated public struct Reading {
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
