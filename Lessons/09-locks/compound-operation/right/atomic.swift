// For a single integer, an atomic does the addition and gives the result in one step.

import Synchronization

final class OrderNumbers: Sendable {
  private let storage = Atomic(0)

  /// The number that was given out last.
  var latest: Int {
    storage.load(ordering: .sequentiallyConsistent)
  }

  func next() -> Int {
    storage.add(1, ordering: .sequentiallyConsistent).newValue
  }
}
