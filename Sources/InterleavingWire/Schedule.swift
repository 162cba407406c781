/// A run, written as the decisions in which it differs from the one where tasks take turns.
package struct Schedule: Sendable, Equatable, Codable {
  package struct Switch: Sendable, Equatable, Codable {
    package let decision: Int
    package let choice: Int

    package init(decision: Int, choice: Int) {
      self.decision = decision
      self.choice = choice
    }
  }

  /// Enough for ten callers, or half a dozen failures and the retries after them.
  package static let longestStretch: Int = 8

  /// For the test's own random numbers.
  package var seed: Int
  package var switches: [Switch]
  package var isSlowMachine: Bool = false
  /// How often the search had begun again with a finer model. Each time changes what the decisions are.
  package var refinements: Int = 0
  /// How much longer than its limits the run's scenario may be. Its moves then come from the seed.
  package var stretch: Int = 0

  package init(seed: Int = 0, switches: [Switch] = []) {
    self.seed = seed
    self.switches = switches
  }

  /// `s` on a slow machine, any stretch and refinements, the seed, then each switch: `0x3y1x7y2`, or `s4e2g0x3y1`.
  package var text: String {
    (isSlowMachine ? "s" : "") + (stretch > 0 ? "\(stretch)e" : "") + (refinements > 0 ? "\(refinements)g" : "")
      + "\(seed)"
      + switches.map { "x\($0.decision)y\($0.choice)" }.joined()
  }

  package init?(text: String) {
    let isSlowMachine = text.hasPrefix("s")
    let halves = text.dropFirst(isSlowMachine ? 1 : 0).split(
      separator: "e", maxSplits: 1, omittingEmptySubsequences: false)
    guard let stretch = halves.count == 2 ? Int(halves[0]) : 0, (0...Self.longestStretch).contains(stretch) else {
      return nil
    }
    let parts = halves[halves.count - 1].split(separator: "x", omittingEmptySubsequences: false)
    let start = parts[0].split(separator: "g", maxSplits: 1, omittingEmptySubsequences: false).map { Int($0) }
    guard let seed = start[start.count - 1], let refinements = start.count == 2 ? start[0] : 0, refinements >= 0 else {
      return nil
    }
    self.init(seed: seed)
    (self.isSlowMachine, self.refinements, self.stretch) = (isSlowMachine, refinements, stretch)
    for part in parts.dropFirst() {
      let numbers = part.split(separator: "y", omittingEmptySubsequences: false).map { Int($0) }
      guard numbers.count == 2, let decision = numbers[0], let choice = numbers[1], decision >= 0, choice >= 0 else {
        return nil
      }
      switches.append(Switch(decision: decision, choice: choice))
    }
  }
}
