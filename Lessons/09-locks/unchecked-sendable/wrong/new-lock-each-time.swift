// Makes the lock a computed property, so each caller locks one that nobody else has.

import Foundation

final class DataMeter: @unchecked Sendable {
  private var lock: NSLock { NSLock() }
  private var bytes = 0

  var total: Int {
    lock.withLock { bytes }
  }

  func add(_ count: Int) {
    lock.withLock { bytes += count }
  }
}
