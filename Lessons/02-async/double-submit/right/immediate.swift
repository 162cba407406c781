// An immediate task runs inside the tap until it first suspends, so the flag goes up in time.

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
    Task.immediate {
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
