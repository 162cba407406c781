// Breadcrumbs(capacity: .max), meaning no limit, traps in init.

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
    state.withLock { $0.lines.reserveCapacity(capacity + 1) }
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
