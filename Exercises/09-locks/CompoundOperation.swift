// A café's tills share a dispenser of order numbers. Every read and write of the number is locked,
// and there is no data race. Yet twice this week, two customers came up for the same order.
// Goal: each order gets a number of its own, with none skipped.

import Synchronization

final class OrderNumbers: Sendable {
  private let storage = Mutex(0)

  /// The number that was given out last.
  private(set) var latest: Int {
    get { storage.withLock { $0 } }
    set { storage.withLock { $0 = newValue } }
  }

  func next() -> Int {
    // TODO: Give each caller a different number, however calls overlap.
    latest += 1
    return latest
  }
}
