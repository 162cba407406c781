// Declares the struct Sendable, and expects the enum to be inferred. The enum is public too.

public enum Zone {
  case resting, active
}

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
