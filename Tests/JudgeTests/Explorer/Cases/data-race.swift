import Foundation
// The race is inside synchronous code, so every one-thread schedule gets the right total.
import Interleaving
import Synchronization
import Testing

protocol Counter: Sendable {
  func bump()
  var total: Int { get }
}

final class Unguarded: Counter, @unchecked Sendable {
  var total = 0
  func bump() { total += 1 }
}

final class Locked: Counter, @unchecked Sendable {
  private let lock = NSLock()
  private var count = 0
  var total: Int { lock.withLock { count } }
  func bump() { lock.withLock { count += 1 } }
}

final class Guarded: Counter {
  private let count = Mutex(0)
  var total: Int { count.withLock { $0 } }
  func bump() { count.withLock { $0 += 1 } }
}

func bumpTwice(_ counter: some Counter) async {
  await withTaskGroup { group in
    for _ in 1...2 { group.addTask { counter.bump() } }
  }
  #expect(counter.total == 2)
}

@Test(.everySchedule) func brokenUnguarded() async { await bumpTwice(Unguarded()) }
@Test(.everySchedule) func fixedNSLock() async { await bumpTwice(Locked()) }
@Test(.everySchedule) func fixedMutex() async { await bumpTwice(Guarded()) }
