// Raises the flag in time, and never lowers it.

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
    isOrdering = true
    Task {
      do {
        screen.display(try await network.get("/taxis/order"))
      } catch {
        screen.display("No taxi was ordered")
      }
    }
  }
}
