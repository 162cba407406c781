// Lock cycles, re-entry, semaphores and atomics.
import Foundation
import Interleaving
import Synchronization
import Testing

func together(_ first: @escaping @Sendable () async -> Void, _ second: @escaping @Sendable () async -> Void) async {
  await withTaskGroup { group in
    group.addTask { await first() }
    group.addTask { await second() }
  }
}

func nest(_ outer: NSLock, _ inner: NSLock) {
  outer.withLock { inner.withLock {} }
}

@Test(.everySchedule) func brokenStuckLockCycle() async {
  let (left, right) = (NSLock(), NSLock())
  await together({ nest(left, right) }, { nest(right, left) })
}

@Test(.everySchedule) func fixedLockOrder() async {
  let (left, right) = (NSLock(), NSLock())
  await together({ nest(left, right) }, { nest(left, right) })
}

@Test(.everySchedule) func brokenStuckReentry() {
  let lock = NSLock()
  nest(lock, lock)
}

@Test(.everySchedule) func brokenStuckMutexReentry() {
  let mutex = Mutex(0)
  func read() -> Int { mutex.withLock { $0 } }
  mutex.withLock { $0 = read() }
}

@Test(.everySchedule) func fixedRecursiveLock() async {
  let lock = NSRecursiveLock()
  nonisolated(unsafe) var count = 0
  let bump: @Sendable () -> Void = { lock.withLock { lock.withLock { count += 1 } } }
  await together(bump, bump)
  #expect(count == 2)
}

@Test(.everySchedule) func brokenTryLock() async {
  let lock = NSLock()
  let count = Atomic(0)
  let bump: @Sendable () -> Void = {
    guard lock.try() else { return }
    count.add(1, ordering: .relaxed)
    lock.unlock()
  }
  await together(bump, bump)
  let total = count.load(ordering: .relaxed)
  #expect(total == 2)
}

@Test(.everySchedule) func brokenMutexIfAvailable() async {
  let count = Mutex(0)
  let bump: @Sendable () -> Void = { count.withLockIfAvailable { $0 += 1 } }
  await together(bump, bump)
  #expect(count.withLock { $0 } == 2)
}

func waitForTask() {
  let semaphore = DispatchSemaphore(value: 0)
  Task { semaphore.signal() }
  semaphore.wait()
}

@Test(.everySchedule) func brokenStuckSemaphoreOnThePool() async { waitForTask() }

@Test(.everySchedule) @MainActor func brokenStuckSemaphoreOnMain() {
  let semaphore = DispatchSemaphore(value: 0)
  Task { @MainActor in semaphore.signal() }
  semaphore.wait()
}

@Test(.everySchedule) func fixedSemaphoreAsLock() async {
  let semaphore = DispatchSemaphore(value: 1)
  nonisolated(unsafe) var count = 0
  let bump: @Sendable () -> Void = {
    semaphore.wait()
    count += 1
    semaphore.signal()
  }
  await together(bump, bump)
  #expect(count == 2)
}

@Test(.everySchedule) func brokenLoadThenStore() async {
  let count = Atomic(0)
  let bump: @Sendable () -> Void = { count.store(count.load(ordering: .relaxed) + 1, ordering: .relaxed) }
  await together(bump, bump)
  let total = count.load(ordering: .relaxed)
  #expect(total == 2)
}

@Test(.everySchedule) func fixedCompareExchangeLoop() async {
  let count = Atomic<UInt32>(0)
  let bump: @Sendable () -> Void = {
    var seen = count.load(ordering: .relaxed)
    while case (false, let now) = count.compareExchange(expected: seen, desired: seen + 1, ordering: .relaxed) {
      seen = now
    }
  }
  await together(bump, bump)
  let total = count.load(ordering: .relaxed)
  #expect(total == 2)
}

final class PosixCounter: @unchecked Sendable {
  private var mutex = pthread_mutex_t()
  var count = 0

  func bump() {
    pthread_mutex_lock(&mutex)
    count += 1
    pthread_mutex_unlock(&mutex)
  }
}

@Test(.everySchedule) func fixedPosixMutex() async {
  let counter = PosixCounter()
  await together(counter.bump, counter.bump)
  #expect(counter.count == 2)
}

final class LongTally: Sendable {
  let total = Mutex(0)
}

@Test(.everySchedule) func sampledALongJobIsNoLivelock() async {
  let tally = LongTally()
  await withTaskGroup { group in
    for _ in 1...4 { group.addTask { for _ in 1...60_000 { tally.total.withLock { $0 += 1 } } } }
  }
  let sum = tally.total.withLock { $0 }
  #expect(sum == 240_000)
}
