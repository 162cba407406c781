// Makes the addition one step, and then takes the lock again to see the result.

import Synchronization

final class OrderNumbers: Sendable {
  private let storage = Mutex(0)

  /// The number that was given out last.
  private(set) var latest: Int {
    get { storage.withLock { $0 } }
    set { storage.withLock { $0 = newValue } }
  }

  func next() -> Int {
    storage.withLock { $0 += 1 }
    return latest
  }
}
