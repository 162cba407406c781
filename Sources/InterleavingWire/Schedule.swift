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

  /// For the test's own random numbers.
  package var seed: Int
  package var switches: [Switch]

  package init(seed: Int = 0, switches: [Switch] = []) {
    self.seed = seed
    self.switches = switches
  }

  /// The seed, then each switch: `0x3y1x7y2`.
  package var text: String { "\(seed)" + switches.map { "x\($0.decision)y\($0.choice)" }.joined() }

  package init?(text: String) {
    let parts = text.split(separator: "x", omittingEmptySubsequences: false)
    guard let seed = Int(parts[0]) else { return nil }
    self.init(seed: seed)
    for part in parts.dropFirst() {
      let numbers = part.split(separator: "y", omittingEmptySubsequences: false).map { Int($0) }
      guard numbers.count == 2, let decision = numbers[0], let choice = numbers[1], decision >= 0, choice >= 0 else {
        return nil
      }
      switches.append(Switch(decision: decision, choice: choice))
    }
  }
}
