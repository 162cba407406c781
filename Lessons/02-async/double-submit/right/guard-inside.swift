// Tests and raises the flag together inside the task. The second task finds it up.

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
    Task {
      guard !isOrdering else { return }
      isOrdering = true
      defer { isOrdering = false }
      do {
        screen.display(try await network.get("/taxis/order"))
      } catch {
        screen.display("No taxi was ordered")
      }
    }
  }
}
