// Serial executors and task executors of the test's own.
import Foundation
import Interleaving
import Synchronization
import Testing

final class Box: @unchecked Sendable { var count = 0 }

final class QueueExecutor: SerialExecutor, TaskExecutor {
  let queue: DispatchQueue
  private let isSerial: Bool
  init(_ attributes: DispatchQueue.Attributes = [], isSerial: Bool = true) {
    queue = DispatchQueue(label: "executor", attributes: attributes)
    self.isSerial = isSerial
  }
  func enqueue(_ job: consuming ExecutorJob) {
    let job = UnownedJob(job)
    queue.async { [self] in
      if isSerial {
        job.runSynchronously(on: asUnownedSerialExecutor())
      } else {
        job.runSynchronously(on: asUnownedTaskExecutor())
      }
    }
  }
  func checkIsolated() { dispatchPrecondition(condition: .onQueue(queue)) }
}

final class ThreadExecutor: SerialExecutor, @unchecked Sendable {
  private let condition = NSCondition()
  private var jobs: [UnownedJob] = []
  init() {
    Thread.detachNewThread { [self] in
      while true {
        let job = condition.withLock {
          while jobs.isEmpty { condition.wait() }
          return jobs.removeFirst()
        }
        job.runSynchronously(on: asUnownedSerialExecutor())
      }
    }
  }
  func enqueue(_ job: consuming ExecutorJob) {
    let job = UnownedJob(job)
    condition.withLock {
      jobs.append(job)
      condition.signal()
    }
  }
}

final class InlineExecutor: SerialExecutor {
  func enqueue(_ job: consuming ExecutorJob) { job.runSynchronously(on: asUnownedSerialExecutor()) }
}

actor Account {
  private let executor: any SerialExecutor
  nonisolated var unownedExecutor: UnownedSerialExecutor { executor.asUnownedSerialExecutor() }
  var balance = 0
  init(on executor: any SerialExecutor) { self.executor = executor }
  func add() { balance += 1 }
  func add(after pause: @Sendable () async -> Void) async {
    let old = balance
    await pause()
    balance = old + 1
  }
  func add(afterwards task: Task<Void, Never>) async {
    let old = balance
    await task.value
    balance = old + 1
  }
  func addInChildren() async {
    await withTaskGroup { group in for _ in 1...2 { group.addTask { await self.add() } } }
    await Task { add() }.value
    await Task.yield()
    try? await Task.sleep(for: .seconds(1))
    add()
  }
}

func twice(on executor: any SerialExecutor, _ body: @escaping @Sendable (Account) async -> Void) async {
  let account = Account(on: executor)
  await withDiscardingTaskGroup { group in for _ in 1...2 { group.addTask { await body(account) } } }
  let balance = await account.balance
  #expect(balance == 2)
}

@Test(.everySchedule) func fixedOnItsOwnThread() async { await twice(on: ThreadExecutor()) { await $0.add() } }

@Test(.everySchedule) func brokenDataRaceOnAConcurrentQueue() async {
  await twice(on: QueueExecutor(.concurrent)) { await $0.add() }
}

@Test(.everySchedule) func brokenDataRaceRunsInline() async { await twice(on: InlineExecutor()) { await $0.add() } }

@Test(.everySchedule) func brokenExpectationReentersAtAYield() async {
  await twice(on: QueueExecutor()) { await $0.add { await Task.yield() } }
}

@Test(.everySchedule) func brokenExpectationReentersIfTheResultIsLate() async {
  let task = Task {}
  await twice(on: QueueExecutor()) { await $0.add(afterwards: task) }
}

@Test(.everySchedule) func fixedEveryKindOfWait() async {
  let account = Account(on: QueueExecutor())
  await account.addInChildren()
  let balance = await account.balance
  #expect(balance == 4)
}

@Test(.everySchedule) func fixedAssumesIsolationOnItsQueue() async {
  let executor = QueueExecutor()
  let account = Account(on: executor)
  executor.queue.async { account.assumeIsolated { $0.add() } }
  await account.add()
  let balance = await account.balance
  #expect(balance == 2)
}

@Test(.everySchedule) func brokenCrashAssumesIsolationElsewhere() {
  Account(on: QueueExecutor()).assumeIsolated { $0.add() }
}

func count(preferring executor: any TaskExecutor) async {
  let box = Box()
  await withTaskExecutorPreference(executor) {
    await withDiscardingTaskGroup { group in for _ in 1...2 { group.addTask { box.count += 1 } } }
  }
  #expect(box.count == 2)
}

@Test(.everySchedule) func fixedPrefersASerialQueue() async { await count(preferring: QueueExecutor(isSerial: false)) }

@Test(.everySchedule) func brokenDataRacePrefersAConcurrentQueue() async {
  await count(preferring: QueueExecutor(.concurrent, isSerial: false))
}

@Test(.everySchedule) func brokenDataRacePrefersThePool() async { await count(preferring: globalConcurrentExecutor) }

actor Plain {
  var count = 0
  func add(on queue: DispatchQueue?) {
    if let queue { dispatchPrecondition(condition: .onQueue(queue)) }
    count += 1
  }
}

@Test(.everySchedule) func fixedADefaultActorUsesThePreference() async {
  let (plain, executor) = (Plain(), QueueExecutor(.concurrent, isSerial: false))
  let tasks = (1...2).map { _ in Task(executorPreference: executor) { await plain.add(on: executor.queue) } }
  await Task(executorPreference: globalConcurrentExecutor) { await plain.add(on: nil) }.value
  for task in tasks { await task.value }
  let count = await plain.count
  #expect(count == 3)
}
