// Stays synchronous by starting a task, and returns before the task has run.

import StandIns

final class DepartureBoard {
  private let network: Network
  private let screen: Screen

  init(network: Network, screen: Screen) {
    self.network = network
    self.screen = screen
  }

  func refresh(for station: String) {
    let time = nextDeparture(from: station)
    screen.display("Next train: \(time)")
  }

  private func nextDeparture(from station: String) -> String {
    var time = ""
    Task { time = try await network.get("/departures/\(station)") }
    return time
  }
}
