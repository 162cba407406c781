// Puts the whole type on the main actor, where the printer driver cannot call it.

@MainActor enum Till {
  static var branch: String = "Harbour"

  /// The number on the latest ticket.
  private static var lastNumber: Int = 0

  /// Called when the cashier taps Order.
  static func nextTicket() -> String {
    lastNumber += 1
    return "\(branch) \(lastNumber)"
  }

  /// Called by the printer driver, from any thread.
  static func receiptFooter() -> String {
    "Thank you for visiting \(branch)"
  }
}
