// This heart-rate code has moved from an app into a package, so its types became public.
// Nothing else changed, and the package has Approachable Concurrency on. It no longer compiles.
// Goal: the types stay public, and any client can pass a reading between isolations.

// TODO: Let clients of the package rely on these being safe to share.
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

  public func record(beatsPerMinute: Int) {
    latest = Reading(beatsPerMinute: beatsPerMinute, zone: beatsPerMinute < 100 ? .resting : .active)
  }
}

@MainActor public func caption(for monitor: HeartMonitor) async -> String {
  guard let reading = await monitor.latest else { return "No reading" }
  return "\(reading.beatsPerMinute) bpm, \(reading.zone)"
}
