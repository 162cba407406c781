// Whole idioms from code that predates async, each beside a look-alike.
import Foundation
import Interleaving
import Synchronization
import Testing

final class Counter: Sendable {
  private let state = Mutex(0)
  var value: Int { state.withLock { $0 } }
  @discardableResult func add(_ amount: Int = 1) -> Int {
    state.withLock {
      $0 += amount
      return $0
    }
  }
}

func both(_ first: @escaping @Sendable () -> Void, _ second: @escaping @Sendable () -> Void) {
  let group = DispatchGroup()
  for body in [first, second] { DispatchQueue.global().async(group: group, execute: body) }
  group.wait()
}

@propertyWrapper final class Guarded<Value>: @unchecked Sendable {
  private let queue = DispatchQueue(label: "guarded", attributes: .concurrent)
  private var value: Value
  init(wrappedValue: Value) { value = wrappedValue }
  var wrappedValue: Value {
    get { queue.sync { value } }
    set { queue.sync(flags: .barrier) { value = newValue } }
  }
  func mutate(_ change: (inout Value) -> Void) { queue.sync(flags: .barrier) { change(&value) } }
}

final class Scores: @unchecked Sendable {
  @Guarded var names: [String: Int] = [:]
  lazy var table: [Int] = [1]
  func set(_ name: String) { _names.mutate { $0[name] = 1 } }
}

@Test(.everySchedule) func brokenWrapperLosesAKey() {
  let scores = Scores()
  both({ scores.names["a"] = 1 }, { scores.names["b"] = 1 })
  #expect(scores.names.count == 2)
}

@Test(.everySchedule) func fixedWrapperMutatesInOneTrip() {
  let scores = Scores()
  both({ scores.set("a") }, { scores.set("b") })
  #expect(scores.names.count == 2)
}

@Test(.everySchedule) func brokenDataRaceOnALazyProperty() {
  let scores = Scores()
  both({ _ = scores.table }, { _ = scores.table })
}

final class Debouncer: @unchecked Sendable {
  private let queue = DispatchQueue(label: "debounce")
  private var item: DispatchWorkItem?
  func call(_ body: @escaping @Sendable () -> Void) {
    queue.sync { callUnguarded(body) }
  }
  func callUnguarded(_ body: @escaping @Sendable () -> Void) {
    item?.cancel()
    item = DispatchWorkItem(block: body)
    queue.asyncAfter(deadline: .now() + 1, execute: item!)
  }
}

@Test(.everySchedule) func sensitiveDebouncerFiresOnce() async throws {
  let (debouncer, calls) = (Debouncer(), Counter())
  both({ debouncer.call { calls.add() } }, { debouncer.call { calls.add() } })
  try await Task.sleep(for: .seconds(5))
  #expect(calls.value == 1)
}

@Test(.everySchedule) func brokenDataRaceInADebouncer() {
  let debouncer = Debouncer()
  both({ debouncer.callUnguarded {} }, { debouncer.callUnguarded {} })
}

func limit(to width: Int) -> Int {
  let (permits, inside, most, group) = (DispatchSemaphore(value: width), Counter(), Counter(), DispatchGroup())
  for _ in 1...3 {
    permits.wait()
    DispatchQueue.global().async(group: group) {
      if inside.add() > 2 { most.add() }
      inside.add(-1)
      permits.signal()
    }
  }
  group.wait()
  return most.value
}

@Test(.everySchedule) func fixedSemaphoreLimitsWidth() { #expect(limit(to: 2) == 0) }
@Test(.everySchedule) func brokenSemaphoreIsTooWide() { #expect(limit(to: 3) == 0) }

final class Download: Operation, @unchecked Sendable {
  let body: @Sendable () -> Void
  init(body: @escaping @Sendable () -> Void) { self.body = body }
  override func main() { if !isCancelled { body() } }
}

@Test(.everySchedule) func fixedSerialOperationQueueKeepsOrder() {
  let queue = OperationQueue()
  queue.maxConcurrentOperationCount = 1
  nonisolated(unsafe) var order: [Int] = []
  for number in 1...3 { queue.addOperation(Download { order.append(number) }) }
  queue.waitUntilAllOperationsAreFinished()
  #expect(order == [1, 2, 3])
}

@Test(.everySchedule) func brokenCancelledOperationMayHaveRun() {
  let (queue, runs) = (OperationQueue(), Counter())
  let download = Download { runs.add() }
  queue.addOperation(download)
  download.cancel()
  queue.waitUntilAllOperationsAreFinished()
  #expect(runs.value == 0)
}

@Test(.everySchedule) func fixedBarrierOperationComesLast() async {
  let (queue, runs) = (OperationQueue(), Counter())
  for _ in 1...2 { queue.addOperation { runs.add() } }
  let seen = await withCheckedContinuation { done in queue.addBarrierBlock { done.resume(returning: runs.value) } }
  #expect(seen == 2)
}

final class Reentrant: @unchecked Sendable {
  private let key = DispatchSpecificKey<Bool>()
  private let queue = DispatchQueue(label: "reentrant")
  var count = 0
  init() { queue.setSpecific(key: key, value: true) }
  func run(_ body: () -> Void) {
    if DispatchQueue.getSpecific(key: key) == true { body() } else { queue.sync(execute: body) }
  }
}

@Test(.everySchedule) func fixedKeyAllowsReentry() {
  let box = Reentrant()
  both({ box.run { box.run { box.count += 1 } } }, { box.run { box.count += 1 } })
  #expect(box.count == 2)
}

final class Session: @unchecked Sendable {
  let queue = DispatchQueue(label: "session")
  let waits: Bool
  init(waits: Bool) { self.waits = waits }
  func ping() { queue.async { _ = self.waits } }
  deinit { if waits { queue.sync {} } }
}

@Test(.everySchedule) func brokenCrashWhenDeinitSyncsOntoItsOwnQueue() { Session(waits: true).ping() }
@Test(.everySchedule) func fixedDeinitDoesNotWait() { Session(waits: false).ping() }

func race(claims: Bool) async -> Int {
  await withCheckedContinuation { continuation in
    let claimed = Counter()
    for number in 1...2 {
      DispatchQueue.global().async {
        if claims {
          if claimed.add() == 1 { continuation.resume(returning: number) }
        } else if claimed.value == 0 {
          claimed.add()
          continuation.resume(returning: number)
        }
      }
    }
  }
}

@Test(.everySchedule) func fixedFirstCallbackWins() async { #expect(await race(claims: true) > 0) }
@Test(.everySchedule) func brokenCrashWhenBothCallbacksWin() async { #expect(await race(claims: false) > 0) }

@Test(.everySchedule) func fixedStreamFromAQueue() async {
  let queue = DispatchQueue(label: "feed")
  let stream = AsyncStream<Int> { feed in
    for number in 1...3 { queue.async { feed.yield(number) } }
    queue.async { feed.finish() }
  }
  let numbers = await stream.reduce(into: []) { $0.append($1) }
  #expect(numbers == [1, 2, 3])
}

@Test(.everySchedule) func brokenStreamFromAGlobalQueue() async {
  let stream = AsyncStream<Int> { feed in
    DispatchQueue.global().async { feed.yield(1) }
    DispatchQueue.global().async { feed.finish() }
  }
  let numbers = await stream.reduce(into: []) { $0.append($1) }
  #expect(numbers == [1])
}

@MainActor final class Screen { var text = "" }

@Test(.everySchedule) @MainActor func brokenCrashAssumingTheMainActor() async {
  let screen = Screen()
  await withCheckedContinuation { done in
    DispatchQueue.global().async {
      MainActor.assumeIsolated { screen.text = "a" }
      done.resume()
    }
  }
}

@Test(.everySchedule) @MainActor func fixedAssumesOnTheMainQueue() async {
  let screen = Screen()
  await withCheckedContinuation { done in
    DispatchQueue.global().async {
      DispatchQueue.main.async {
        MainActor.assumeIsolated { screen.text = Thread.isMainThread ? "main" : "other" }
        done.resume()
      }
    }
  }
  #expect(screen.text == "main")
}

@Test(.everySchedule) func fixedPerformFillsAnArray() {
  var squares = [Int](repeating: 0, count: 8)
  squares.withUnsafeMutableBufferPointer { buffer in
    nonisolated(unsafe) let slots = buffer
    DispatchQueue.concurrentPerform(iterations: 8) { slots[$0] = $0 * $0 }
  }
  #expect(squares[7] == 49)
}

@Test(.everySchedule) func brokenDataRaceWhenPerformSharesASlot() {
  var sums = [0, 0]
  sums.withUnsafeMutableBufferPointer { buffer in
    nonisolated(unsafe) let slots = buffer
    DispatchQueue.concurrentPerform(iterations: 4) { slots[$0 % 2] += $0 }
  }
}

@Test(.everySchedule) func fixedPerformUnderALock() {
  let lock = NSLock()
  nonisolated(unsafe) var total = 0
  DispatchQueue.concurrentPerform(iterations: 4) { number in lock.withLock { total += number } }
  #expect(total == 6)
}

@Test(.everySchedule) func fixedNestedGroupEntries() {
  let (group, runs) = (DispatchGroup(), Counter())
  DispatchQueue.global().async(group: group) { DispatchQueue.global().async(group: group) { runs.add() } }
  group.wait()
  #expect(runs.value == 1)
}

@Test(.everySchedule) func fixedThreadDictionaryIsPerThread() {
  let done = DispatchSemaphore(value: 0)
  for number in 1...2 {
    Thread {
      Thread.current.threadDictionary["number"] = number
      done.signal()
      #expect(Thread.current.threadDictionary["number"] as? Int == number)
    }.start()
  }
  for _ in 1...2 { done.wait() }
}

@Test(.everySchedule) func fixedPollsUntilAThreadHasFinished() {
  let thread = Thread {}
  thread.start()
  while !thread.isFinished { sched_yield() }
}

@Test(.everySchedule) func fixedRobustPollsWithASleep() async throws {
  let flag = Counter()
  DispatchQueue.global().asyncAfter(deadline: .now() + 0.02) { flag.add() }
  while flag.value == 0 { try await Task.sleep(for: .milliseconds(10)) }
}

@Test(.everySchedule) func fixedTasksInASet() async {
  let total = Counter()
  let tasks = Set((1...3).map { number in Task { total.add(number) } })
  for task in tasks { _ = await task.value }
  #expect(total.value == 6)
}

actor Watcher {
  var count = 0
  func add() { count += 1 }
}

@Test(.everySchedule) func brokenWeakSelfIsGoneBeforeTheTaskRuns() async {
  let runs = Counter()
  var watcher: Watcher? = Watcher()
  let task = Task { [weak watcher] in if watcher != nil { runs.add() } }
  watcher = nil
  await task.value
  #expect(runs.value == 0)
}

@Test(.everySchedule) func fixedObserverOnAnOperationQueue() {
  let (center, queue, heard) = (NotificationCenter(), OperationQueue(), Counter())
  let token = center.addObserver(forName: .init("a"), object: nil, queue: queue) { _ in heard.add() }
  center.post(name: .init("a"), object: nil)
  center.removeObserver(token)
  #expect(heard.value == 1)
}

@Test(.everySchedule) func notedSharesProgress() {
  let progress = Progress(totalUnitCount: 2)
  both({ progress.completedUnitCount += 1 }, { progress.completedUnitCount += 1 })
  #expect(progress.completedUnitCount == 2)
}

@Test(.everySchedule) func brokenTaskFindsItGoneAfterAll() async {
  let runs = Counter()
  var watcher: Watcher? = Watcher()
  let task = Task { [weak watcher] in await watcher?.add() != nil }
  runs.add()
  watcher = nil
  #expect(await task.value)
}

actor Desk {
  var log: [Int] = []
  func add(_ number: Int) { log.append(number) }
  func wait(for task: Task<Void, Never>) async -> [Task<Void, Never>] {
    let queued = [1, 2].map { number in Task { add(number) } }
    await task.value
    add(0)
    return queued
  }
}

@Test(.everySchedule) @MainActor func brokenWaitNeedNotSuspend() async {
  let desk = Desk()
  for task in await desk.wait(for: Task {}) { await task.value }
  #expect(await desk.log == [1, 2, 0])
}

@Test(.everySchedule) @MainActor func brokenMainActorRunsOnWhileATaskIsAwaited() async {
  let log = Counter()
  let task = Task.detached { log.add() }
  await Task.yield()
  let other = Task { log.add() }
  let first = await task.value
  _ = await other.value
  #expect(first == 1)
}
