/// A run, written as the decisions in which it differs from the one where tasks take turns.
struct Schedule {
  struct Switch {
    let decision: Int
    let choice: Int
  }

  /// For the test's own random numbers.
  var seed: Int
  var switches: [Switch] = []

  /// The seed, then each switch: `0x3y1x7y2`.
  var text: String { "\(seed)" + switches.map { "x\($0.decision)y\($0.choice)" }.joined() }
}

extension Schedule {
  init?(text: String) {
    let parts = text.split(separator: "x", omittingEmptySubsequences: false)
    guard let seed = Int(parts[0]) else { return nil }
    self.init(seed: seed)
    for part in parts.dropFirst() {
      let numbers = part.split(separator: "y").compactMap { Int($0) }
      guard numbers.count == 2, numbers[1] >= 0 else { return nil }
      switches.append(Switch(decision: numbers[0], choice: numbers[1]))
    }
  }
}

/// Follows one schedule.
final class Replay: Search {
  private var switches: ArraySlice<Schedule.Switch>
  private var decision: Int = 0

  init(_ schedule: Schedule) { switches = schedule.switches[...] }

  func beginRun() -> Bool { true }

  func pick(from strands: [Strand], preferred: Int, in world: World) -> Int? {
    strands.count == 1 ? 0 : decide(among: strands.count) ?? preferred
  }

  func choose(among count: Int, meanings: [String]?, in world: World) -> Int? { decide(among: count) ?? 0 }

  private func decide(among count: Int) -> Int? {
    defer { decision += 1 }
    guard switches.first?.decision == decision, let choice = switches.popFirst()?.choice else { return nil }
    return choice < count ? choice : nil
  }
}
