// A global is safe if nobody can change it, or if only one actor can reach it.

enum Till {
  // It never changes, so any thread may read it.
  static let branch: String = "Harbour"

  /// The number on the latest ticket. It does change, so it belongs to the main actor, as does the code that uses it.
  @MainActor private static var lastNumber: Int = 0

  /// Called when the cashier taps Order.
  @MainActor static func nextTicket() -> String {
    lastNumber += 1
    return "\(branch) \(lastNumber)"
  }

  /// Called by the printer driver, from any thread.
  static func receiptFooter() -> String {
    "Thank you for visiting \(branch)"
  }
}
