// Returns the number that it worked out itself. The read and the write are still two steps.

import Synchronization

final class OrderNumbers: Sendable {
  private let storage = Mutex(0)

  /// The number that was given out last.
  private(set) var latest: Int {
    get { storage.withLock { $0 } }
    set { storage.withLock { $0 = newValue } }
  }

  func next() -> Int {
    let number = latest + 1
    latest = number
    return number
  }
}
