// Puts the count inside a Mutex, which needs no promise.

import Synchronization

final class DataMeter: Sendable {
  private let bytes = Mutex(0)

  var total: Int {
    bytes.withLock { $0 }
  }

  func add(_ count: Int) {
    bytes.withLock { $0 += count }
  }
}
