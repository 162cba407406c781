// Moves the defer out too, so the flag comes down when the tap returns, before the order has begun.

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
    defer { isOrdering = false }
    Task {
      do {
        screen.display(try await network.get("/taxis/order"))
      } catch {
        screen.display("No taxi was ordered")
      }
    }
  }
}
