// The read, the addition and the result are one operation, so they share one hold of the lock.

import Synchronization

final class OrderNumbers: Sendable {
  private let storage = Mutex(0)

  /// The number that was given out last. With no setter, nobody can write `latest += 1` again.
  var latest: Int { storage.withLock { $0 } }

  func next() -> Int {
    storage.withLock { number in
      number += 1
      // Returned from inside, since another till may change it as soon as the lock is released.
      return number
    }
  }
}
