// A function that calls something async and throwing is async and throwing itself, and so is its caller.

import StandIns

final class DepartureBoard {
  private let network: Network
  private let screen: Screen

  init(network: Network, screen: Screen) {
    self.network = network
    self.screen = screen
  }

  func refresh(for station: String) async throws {
    // The main actor is free while this waits. If it throws, the next line never runs.
    let time = try await nextDeparture(from: station)
    screen.display("Next train: \(time)")
  }

  private func nextDeparture(from station: String) async throws -> String {
    try await network.get("/departures/\(station)")
  }
}
