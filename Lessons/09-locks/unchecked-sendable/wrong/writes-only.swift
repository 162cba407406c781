// Locks the write, on the theory that reading is harmless.

import Foundation

final class DataMeter: @unchecked Sendable {
  private let lock = NSLock()
  private var bytes = 0

  var total: Int {
    bytes
  }

  func add(_ count: Int) {
    lock.withLock { bytes += count }
  }
}
