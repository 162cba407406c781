// Makes the method async, which does not change its isolation.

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
    Task.detached {
      await self.attachLog()
    }
  }

  private func attachLog() async {
    attachment = LogCompressor.compress(log)
    screen.display("Log attached")
  }
}
