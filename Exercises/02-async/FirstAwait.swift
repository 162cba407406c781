// A station's departure board used to read a timetable that shipped with the app.
// It now asks a server for live times, and no longer compiles.
// Goal: show the live time. If the request fails, the error must reach whoever called `refresh`.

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

  // TODO: Let this method wait for the reply, and fail. Then follow the errors upward.
  private func nextDeparture(from station: String) -> String {
    network.get("/departures/\(station)")
  }
}
