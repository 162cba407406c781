// A task keeps its error for whoever awaits it. Nobody awaits this one, so it must deal with the error itself.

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
      // The catch is inside the task, because the tap handler has returned long before the request fails.
      do {
        let copies = try await network.get("/backup")
        screen.display("Backed up \(copies) notes")
      } catch {
        screen.display("Backup failed")
      }
    }
  }
}
