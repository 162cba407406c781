// Moves the defer out too, so the flag comes down when the tap returns, before the order has begun.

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
    isOrdering = true
    defer { isOrdering = false }
    Task {
      do {
        screen.display(try await sendOrder())
      } catch {
        screen.display("No taxi was ordered")
      }
    }
  }
}
