// Keeps the handle, and has a second task look at how the first one ended.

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
    let backup = Task {
      let copies = try await network.get("/backup")
      screen.display("Backed up \(copies) notes")
    }
    Task {
      if case .failure = await backup.result { screen.display("Backup failed") }
    }
  }
}
