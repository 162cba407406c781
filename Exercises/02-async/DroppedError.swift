// A notes app has a Back Up Now button.
// When the server is down, the screen says "Backing up…" for ever, and nothing is logged.
// Goal: when the request fails, show "Backup failed".

import StandIns

final class BackupPanel {
  private let network: Network
  private let screen: Screen

  init(network: Network, screen: Screen) {
    self.network = network
    self.screen = screen
  }

  func backUpTapped() {
    screen.display("Backing up…")
    // TODO: Make sure that the user hears about a failure.
    Task {
      let copies = try await network.get("/backup")
      screen.display("Backed up \(copies) notes")
    }
  }
}
