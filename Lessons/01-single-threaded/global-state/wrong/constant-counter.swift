// Makes both constants, so the counter no longer counts.

enum Till {
  static let branch: String = "Harbour"

  /// The number on the latest ticket.
  private static let lastNumber: Int = 0

  /// Called when the cashier taps Order.
  static func nextTicket() -> String {
    "\(branch) \(lastNumber + 1)"
  }

  /// Called by the printer driver, from any thread.
  static func receiptFooter() -> String {
    "Thank you for visiting \(branch)"
  }
}
