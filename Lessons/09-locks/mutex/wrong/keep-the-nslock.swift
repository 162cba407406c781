// Drops @unchecked and keeps the NSLock. The compiler cannot see what that lock guards.

import Foundation

final class Breadcrumbs: Sendable {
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
