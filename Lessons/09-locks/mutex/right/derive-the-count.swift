// Counts every line, and works out from that how many were dropped.

import Synchronization

final class Breadcrumbs: Sendable {
  private struct State {
    var lines: [String] = []
    var total = 0
  }

  private let capacity: Int
  private let state = Mutex(State())

  init(capacity: Int) {
    self.capacity = capacity
  }

  func leave(_ line: String) {
    state.withLock { state in
      state.lines.append(line)
      state.lines = state.lines.suffix(capacity)
      state.total += 1
    }
  }

  func report() -> String {
    state.withLock { "\($0.total - $0.lines.count) earlier; \($0.lines.joined(separator: ", "))" }
  }
}
