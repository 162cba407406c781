// Takes away public. Inference comes back, and clients can no longer see the types.

enum Zone {
  case resting, active
}

struct Reading {
  let beatsPerMinute: Int
  let zone: Zone
}

actor HeartMonitor {
  private(set) var latest: Reading?

  init() {}

  func record(beatsPerMinute: Int) {
    latest = Reading(beatsPerMinute: beatsPerMinute, zone: beatsPerMinute < 100 ? .resting : .active)
  }
}

@MainActor func caption(for monitor: HeartMonitor) async -> String {
  guard let reading = await monitor.latest else { return "No reading" }
  return "\(reading.beatsPerMinute) bpm, \(reading.zone)"
}
