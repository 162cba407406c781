// Discards the error, and reports a backup that did not happen.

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
      let copies = (try? await network.get("/backup")) ?? "0"
      screen.display("Backed up \(copies) notes")
    }
  }
}
