// Takes the state out of the mutex and changes it there. What comes out is a copy.

import Synchronization

final class Breadcrumbs: Sendable {
  private struct State {
    var lines: [String] = []
    var dropped = 0
  }

  private let capacity: Int
  private let state = Mutex(State())

  init(capacity: Int) {
    self.capacity = capacity
  }

  func leave(_ line: String) {
    var state = state.withLock { $0 }
    state.lines.append(line)
    if state.lines.count > capacity {
      state.lines.removeFirst()
      state.dropped += 1
    }
  }

  func report() -> String {
    state.withLock { "\($0.dropped) earlier; \($0.lines.joined(separator: ", "))" }
  }
}
