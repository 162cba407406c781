// Puts the type on the main actor, and lets the constant and the footer out.

@MainActor enum Till {
  nonisolated static let branch: String = "Harbour"

  /// The number on the latest ticket.
  private static var lastNumber: Int = 0

  /// Called when the cashier taps Order.
  static func nextTicket() -> String {
    lastNumber += 1
    return "\(branch) \(lastNumber)"
  }

  /// Called by the printer driver, from any thread.
  nonisolated static func receiptFooter() -> String {
    "Thank you for visiting \(branch)"
  }
}
