// An immediate task runs inside the tap until it first suspends, so the flag goes up in time.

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
    Task.immediate {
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
