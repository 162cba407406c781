// Where a function runs is part of its declaration. The task that calls it has no say.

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
    // An ordinary task will do. It reads the log and stores the result on the main actor.
    Task {
      attachment = await Self.compress(log)
      screen.display("Log attached")
    }
  }

  // Only the slow step leaves, with its own copy of the lines.
  @concurrent private static func compress(_ lines: [String]) async -> CompressedLog {
    LogCompressor.compress(lines)
  }
}
