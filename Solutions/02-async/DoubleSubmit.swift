// A guard works only if the flag is tested and raised in the same turn.

import StandIns

final class TaxiOrder {
  private var isOrdering: Bool = false
  private let network: Network
  private let screen: Screen

  init(network: Network, screen: Screen) {
    self.network = network
    self.screen = screen
  }

  func orderTapped() {
    guard !isOrdering else { return }
    // Raised before the tap returns, so the very next tap sees it.
    isOrdering = true
    Task {
      // Lowered by the task, because only the task knows when the order has ended.
      defer { isOrdering = false }
      do {
        screen.display(try await network.get("/taxis/order"))
      } catch {
        screen.display("No taxi was ordered")
      }
    }
  }
}
