// A detached task does offload work that is nonisolated and written in its own body.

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
    Task {
      attachment = await Task.detached { [log] in LogCompressor.compress(log) }.value
      screen.display("Log attached")
    }
  }
}
