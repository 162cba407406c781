// The read, the addition and the result are one operation, so they share one hold of the lock.

import Synchronization

final class OrderNumbers: Sendable {
  private let storage = Mutex(0)

  /// The number that was given out last.
  private(set) var latest: Int {
    get { storage.withLock { $0 } }
    set { storage.withLock { $0 = newValue } }
  }

  func next() -> Int {
    storage.withLock { number in
      number += 1
      // Returned from inside, since another till may change it as soon as the lock is released.
      return number
    }
  }
}
