// Catches around the task. Starting a task never throws, so the catch never runs.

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
    do {
      Task {
        let copies = try await network.get("/backup")
        screen.display("Backed up \(copies) notes")
      }
    } catch {
      screen.display("Backup failed")
    }
  }
}
