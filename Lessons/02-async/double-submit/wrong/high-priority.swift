// Asks for the task to start sooner. It still starts after the tap has returned.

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
    Task(priority: .userInitiated) {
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
