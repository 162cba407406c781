// Threads, conditions, recursive and reader-writer locks, operations and notifications.
import Foundation
import Interleaving
import Synchronization
import Testing

final class Box: @unchecked Sendable { var count = 0 }

func onThreads(_ bodies: @Sendable () -> Void...) {
  let group = DispatchGroup()
  for body in bodies {
    group.enter()
    Thread.detachNewThread {
      body()
      group.leave()
    }
  }
  group.wait()
}

@Test(.everySchedule) func brokenDataRaceBetweenThreads() {
  let box = Box()
  onThreads({ box.count += 1 }, { box.count += 1 })
}

@Test(.everySchedule) func fixedJoinedPOSIXThread() {
  let box = Box()
  var thread = pthread_t()
  pthread_create(
    &thread, nil,
    { argument in
      Unmanaged<Box>.fromOpaque(argument!).takeUnretainedValue().count = 1
      pthread_exit(argument)
    }, Unmanaged.passUnretained(box).toOpaque())
  var result: UnsafeMutableRawPointer?
  pthread_join(thread, &result)
  #expect(box.count == 1 && result != nil)
}

@Test(.everySchedule) func fixedThreadLocals() {
  @Sendable func keep(_ value: Int) {
    Thread.current.threadDictionary["value"] = value
    Thread.current.name = "thread \(value)"
    Thread.sleep(forTimeInterval: 1)
    #expect(Thread.current.threadDictionary["value"] as? Int == value && Thread.current.name == "thread \(value)")
  }
  onThreads({ keep(1) }, { keep(2) })
}

final class Shelf: @unchecked Sendable {
  private let condition = NSCondition()
  private var items: [Int] = []
  func put() {
    condition.withLock {
      items.append(1)
      condition.broadcast()
    }
  }
  func take(looping: Bool) {
    condition.withLock {
      if items.isEmpty { repeat { condition.wait() } while looping && items.isEmpty }
      items.removeLast()
    }
  }
  func isFilled(within seconds: TimeInterval) -> Bool {
    let deadline = Date(timeIntervalSinceNow: seconds)
    return condition.withLock {
      while items.isEmpty, condition.wait(until: deadline) {}
      return !items.isEmpty
    }
  }
}

@Test(.everySchedule) func brokenCrashWaitsOnlyOnce() {
  let shelf = Shelf()
  onThreads({ shelf.take(looping: false) }, { shelf.take(looping: false) }, { for _ in 1...2 { shelf.put() } })
}

@Test(.everySchedule) func fixedWaitsInALoop() {
  let shelf = Shelf()
  onThreads({ shelf.take(looping: true) }, { shelf.take(looping: true) }, { for _ in 1...2 { shelf.put() } })
}

@Test(.everySchedule) func fixedTimedWaitEnds() { #expect(!Shelf().isFilled(within: 60)) }

@Test(.everySchedule) func fixedConditionLockHandsOver() {
  let (lock, box) = (NSConditionLock(condition: 0), Box())
  onThreads(
    {
      _ = lock.lock(whenCondition: 1, before: Date() + 3600)
      #expect(box.count == 1)
      lock.unlock()
    },
    {
      _ = lock.lock(whenCondition: 0, before: Date() + 3600)
      box.count = 1
      lock.unlock(withCondition: 1)
    })
}

@Test(.everySchedule) func fixedTimedLock() {
  let (lock, box) = (NSLock(), Box())
  @Sendable func add() {
    guard lock.lock(before: Date(timeIntervalSinceNow: 5)) else { return }
    box.count += 1
    lock.unlock()
  }
  onThreads(add, add)
}

final class Door: @unchecked Sendable {
  private let lock = NSRecursiveLock()
  func enter() { lock.lock() }
  func leave() { lock.unlock() }
  func twice(_ body: () -> Void) { lock.withLock { lock.withLock(body) } }
}

@Test(.everySchedule) func fixedRecursiveLock() {
  let (door, box) = (Door(), Box())
  onThreads({ door.twice { box.count += 1 } }, { door.twice { box.count += 1 } })
}

@Test(.everySchedule) @MainActor func brokenRecursiveLockKeepsNoTaskOfItsThreadOut() async {
  let (door, box) = (Door(), Box())
  let visit = { @MainActor @Sendable in
    door.enter()
    box.count += 1
    await Task.yield()
    #expect(box.count == 1)
    box.count -= 1
    door.leave()
  }
  for task in [Task(operation: visit), Task(operation: visit)] { await task.value }
}

final class Headcount: Sendable { let value = Atomic(0) }

@Test(.everySchedule) func brokenRecursiveLockAcrossAnAwait() async {
  let door = Door()
  let inside = Headcount()
  await withDiscardingTaskGroup { group in
    for _ in 1...2 {
      group.addTask {
        door.enter()
        let count = inside.value.add(1, ordering: .relaxed).newValue
        #expect(count == 1)
        await Task.yield()
        inside.value.subtract(1, ordering: .relaxed)
        door.leave()
      }
    }
  }
}

@Test(.everySchedule) func fixedImmediateTaskIsOnTheSameThread() async {
  let door = Door()
  var task: Task<Void, Never>?
  door.twice { task = Task.immediate { door.twice {} } }
  await task?.value
}

final class Table: @unchecked Sendable {
  private let lock = UnsafeMutablePointer<pthread_rwlock_t>.allocate(capacity: 1)
  var value = 0
  init() { pthread_rwlock_init(lock, nil) }
  func with(writing: Bool, _ body: () -> Void) {
    if writing { pthread_rwlock_wrlock(lock) } else { pthread_rwlock_rdlock(lock) }
    body()
    pthread_rwlock_unlock(lock)
  }
}

@Test(.everySchedule) func brokenStuckUpgradesAReadLock() {
  let table = Table()
  table.with(writing: false) { table.with(writing: true) {} }
}

@Test(.everySchedule) func fixedReadersAndAWriter() {
  let table = Table()
  @Sendable func read() { table.with(writing: false) { #expect(table.value <= 1) } }
  onThreads(read, read, { table.with(writing: true) { table.value += 1 } })
}

func count(width: Int) {
  let (queue, box) = (OperationQueue(), Box())
  queue.maxConcurrentOperationCount = width
  for _ in 1...3 { queue.addOperation { box.count += 1 } }
  queue.waitUntilAllOperationsAreFinished()
  #expect(box.count == 3)
}

@Test(.everySchedule) func fixedOneOperationAtATime() { count(width: 1) }
@Test(.everySchedule) func brokenDataRaceTwoOperationsAtATime() { count(width: 2) }

@Test(.everySchedule) func fixedOperationsFanOutAndIn() {
  let boxes = [Box(), Box()]
  let first = BlockOperation { for box in boxes { box.count = 1 } }
  let middle = boxes.map { box in BlockOperation { box.count += 1 } }
  let last = BlockOperation { #expect(boxes.map(\.count) == [2, 2]) }
  for operation in middle {
    operation.addDependency(first)
    last.addDependency(operation)
  }
  OperationQueue().addOperations([last, first] + middle, waitUntilFinished: true)
}

@Test(.everySchedule) func brokenOperationCancelledTooLate() {
  let (queue, box) = (OperationQueue(), Box())
  let operation = BlockOperation { box.count = 1 }
  queue.addOperation(operation)
  operation.cancel()
  queue.waitUntilAllOperationsAreFinished()
  #expect(box.count == 0)
}

@Test(.everySchedule) func fixedMainOperationQueue() async {
  let box = Box()
  await withDiscardingTaskGroup { group in
    for _ in 1...2 {
      group.addTask {
        await withCheckedContinuation { done in
          OperationQueue.main.addOperation {
            MainActor.assumeIsolated { box.count += 1 }
            done.resume()
          }
        }
      }
    }
  }
  #expect(box.count == 2)
}

let ping = Notification.Name("ping")

@Test(.everySchedule) func fixedDefaultCenterStartsEmpty() {
  let count = Mutex(0)
  _ = NotificationCenter.default.addObserver(forName: ping, object: nil, queue: nil) { _ in count.withLock { $0 += 1 } }
  onThreads(
    { NotificationCenter.default.post(name: ping, object: nil) },
    { NotificationCenter.default.post(name: ping, object: nil) })
  #expect(count.withLock { $0 } == 2)
}

@Test(.everySchedule) func brokenDataRaceObserverRunsOnThePostersThread() {
  let (center, box) = (NotificationCenter(), Box())
  _ = center.addObserver(forName: ping, object: nil, queue: nil) { _ in box.count += 1 }
  onThreads({ center.post(name: ping, object: nil) }, { center.post(name: ping, object: nil) })
}

@Test(.everySchedule) func fixedObserverHasAQueue() {
  let (center, box) = (NotificationCenter(), Box())
  _ = center.addObserver(forName: ping, object: nil, queue: .main) { _ in box.count += 1 }
  onThreads({ center.post(name: ping, object: nil) }, { center.post(name: ping, object: nil) })
  #expect(box.count == 2)
}

@Test(.everySchedule) func brokenPostsBeforeAnyoneListens() async {
  let center = NotificationCenter()
  let count = Mutex(0)
  let listening = Task {
    _ = center.addObserver(forName: ping, object: nil, queue: nil) { _ in count.withLock { $0 += 1 } }
  }
  await Task { center.post(name: ping, object: nil) }.value
  await listening.value
  #expect(count.withLock { $0 } == 1)
}
