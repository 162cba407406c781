// Stays synchronous by holding the main thread until the reply comes.

import StandIns

final class DepartureBoard {
  private let network: Network
  private let screen: Screen

  init(network: Network, screen: Screen) {
    self.network = network
    self.screen = screen
  }

  func refresh(for station: String) throws {
    let time = try nextDeparture(from: station)
    screen.display("Next train: \(time)")
  }

  private func nextDeparture(from station: String) throws -> String {
    try network.getBlocking("/departures/\(station)")
  }
}
