// A crash reporter keeps the last few log lines, and counts those that it had to drop. The class is
// correct today, but only because everyone has remembered its lock. Your team has banned @unchecked.
// Goal: the same synchronous class, with its safety checked by the compiler.

import Foundation

// TODO: Make this Sendable without asking the compiler to take your word for it.
final class Breadcrumbs: @unchecked Sendable {
  private let capacity: Int
  private let lock = NSLock()
  private var lines: [String] = []
  private var dropped = 0

  init(capacity: Int) {
    self.capacity = capacity
  }

  func leave(_ line: String) {
    lock.withLock {
      lines.append(line)
      if lines.count > capacity {
        lines.removeFirst()
        dropped += 1
      }
    }
  }

  func report() -> String {
    lock.withLock { "\(dropped) earlier; \(lines.joined(separator: ", "))" }
  }
}
