// A guard works only if the flag is tested and raised in the same turn.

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
    guard !isOrdering else { return }
    // Raised before the tap returns, so the very next tap sees it.
    isOrdering = true
    Task {
      // Lowered by the task, because only the task knows when the order has ended.
      defer { isOrdering = false }
      do {
        screen.display(try await sendOrder())
      } catch {
        screen.display("No taxi was ordered")
      }
    }
  }
}
