// Builds the caption on the actor. The package compiles, and its clients get the error instead.

public enum Zone {
  case resting, active
}

public struct Reading {
  public let beatsPerMinute: Int
  public let zone: Zone
}

public actor HeartMonitor {
  public private(set) var latest: Reading?

  public init() {}

  var caption: String {
    guard let latest else { return "No reading" }
    return "\(latest.beatsPerMinute) bpm, \(latest.zone)"
  }

  public func record(beatsPerMinute: Int) {
    latest = Reading(beatsPerMinute: beatsPerMinute, zone: beatsPerMinute < 100 ? .resting : .active)
  }
}

@MainActor public func caption(for monitor: HeartMonitor) async -> String {
  await monitor.caption
}
