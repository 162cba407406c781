public enum Engine: String, Sendable, Codable, CaseIterable {
  /// Controls every task, and tries each order.
  case exploring
  /// Repeats a check on the real runtime with seeded delays.
  case portable
}
