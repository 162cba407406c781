// Tests and raises the flag together inside the task. The second task finds it up.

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
    Task {
      guard !isOrdering else { return }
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
