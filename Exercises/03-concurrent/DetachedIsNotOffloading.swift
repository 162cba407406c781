// A Report a Problem form compresses the app's log, and attaches it.
// That froze the form, so someone changed `Task` to `Task.detached`. It freezes exactly as before.
// Goal: compress the log without dropping a frame.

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
    // TODO: Get the compression itself off the main actor.
    Task.detached {
      await self.attachLog()
    }
  }

  private func attachLog() {
    attachment = LogCompressor.compress(log)
    screen.display("Log attached")
  }
}
