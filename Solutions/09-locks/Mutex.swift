// The state can be reached only through the mutex, so a path that forgets to lock does not compile.

import Synchronization

final class Breadcrumbs: Sendable {
  // These two change together, so they share one mutex.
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
    state.withLock { state in
      state.lines.append(line)
      if state.lines.count > capacity {
        state.lines.removeFirst()
        state.dropped += 1
      }
    }
  }

  func report() -> String {
    state.withLock { "\($0.dropped) earlier; \($0.lines.joined(separator: ", "))" }
  }
}
