// A taxi app ignores taps on Order while an order is on its way to the server.
// Now and then, on a busy phone, a double tap still brings two taxis.
// Goal: one order at a time. When it has ended, well or badly, the user can order again.

import StandIns

final class TaxiOrder {
  private var isOrdering: Bool = false
  private let screen: Screen
  private let sendOrder: () async throws -> String

  init(screen: Screen, sendOrder: @escaping () async throws -> String) {
    self.screen = screen
    self.sendOrder = sendOrder
  }

  func orderTapped() {
    // TODO: Turn the second tap away, however soon it comes.
    guard !isOrdering else { return }
    Task {
      isOrdering = true
      defer { isOrdering = false }
      do {
        screen.display(try await sendOrder())
      } catch {
        screen.display("No taxi was ordered")
      }
    }
  }
}
