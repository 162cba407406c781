// Reports the failure in a defer, which runs after a success as well.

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
    Task {
      defer { screen.display("Backup failed") }
      let copies = try await network.get("/backup")
      screen.display("Backed up \(copies) notes")
    }
  }
}
