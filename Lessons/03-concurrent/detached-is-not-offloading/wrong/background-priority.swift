// Lowers the priority of the detached task. The method that it calls is still on the main actor.

import StandIns

final class ProblemReport {
  private(set) var attachment: CompressedLog?
  private var log: [String] = []
  private let screen: Screen

  init(screen: Screen) {
    self.screen = screen
  }

  func record(_ line: String) {
    log.append(line)
  }

  func attachTapped() {
    screen.display("Compressing…")
    Task.detached(priority: .background) {
      await self.attachLog()
    }
  }

  private func attachLog() {
    attachment = LogCompressor.compress(log)
    screen.display("Log attached")
  }
}
