// York works, then Hull fails, and the board shows York's time again.

import StandIns

final class DepartureBoard {
  private let network: Network
  private let screen: Screen

  init(network: Network, screen: Screen) {
    self.network = network
    self.screen = screen
  }

  private var lastTime: String?

  func refresh(for station: String) async throws {
    defer { if let lastTime { screen.display("Next train: \(lastTime)") } }
    lastTime = try await network.get("/departures/\(station)")
  }
}
