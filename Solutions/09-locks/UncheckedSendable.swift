// One lock guards every read and every write of `bytes`. That is the reason why the unchecked claim is true.

import Foundation

final class DataMeter: @unchecked Sendable {
  private let lock = NSLock()
  private var bytes = 0

  var total: Int {
    // A read races with a write as surely as another write does.
    lock.withLock { bytes }
  }

  func add(_ count: Int) {
    lock.withLock { bytes += count }
  }
}
