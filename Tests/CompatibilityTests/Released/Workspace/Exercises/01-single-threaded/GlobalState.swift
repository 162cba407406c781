// A café's till prints a numbered ticket for each order. Orders are taken on the touch screen.
// The package was switched to Swift 6, and now its two static variables do not compile.
// Goal: make it compile, and keep giving each ticket the next number.

enum Till {
  // TODO: Make both of these safe. They do not need the same cure.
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
