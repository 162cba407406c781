// Goes through a concurrent method, which hops straight back to call the slow one.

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
    Task { await attachInBackground() }
  }

  @concurrent private func attachInBackground() async {
    await attachLog()
  }

  private func attachLog() {
    attachment = LogCompressor.compress(log)
    screen.display("Log attached")
  }
}
