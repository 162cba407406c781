// Turns the check off, and leaves the counter unprotected.

enum Till {
  static let branch: String = "Harbour"

  /// The number on the latest ticket.
  nonisolated(unsafe) private static var lastNumber: Int = 0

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
