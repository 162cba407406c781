// Dispatch queues: order, targets, barriers, suspension, specifics and preconditions.
import Foundation
import Interleaving
import Synchronization
import Testing

final class Log: Sendable {
  let entries = Mutex<[Int]>([])
  func add(_ entry: Int) { entries.withLock { $0.append(entry) } }
  var all: [Int] { entries.withLock { $0 } }
}

final class Box: @unchecked Sendable { var count = 0 }

func order(on first: DispatchQueue, and second: DispatchQueue) -> [Int] {
  let (log, group) = (Log(), DispatchGroup())
  first.async(group: group) { log.add(1) }
  second.async(group: group) { log.add(2) }
  group.wait()
  return log.all
}

@Test(.everySchedule) func fixedSerialKeepsOrder() {
  let queue = DispatchQueue(label: "serial", qos: .utility)
  #expect(order(on: queue, and: queue) == [1, 2])
}

@Test(.everySchedule) func brokenConcurrentKeepsNone() {
  let queue = DispatchQueue(label: "wide", qos: .userInitiated, attributes: .concurrent)
  #expect(order(on: queue, and: queue) == [1, 2])
}

@Test(.everySchedule) func brokenGlobalKeepsNone() { #expect(order(on: .global(), and: .global()) == [1, 2]) }

func count(on queues: [DispatchQueue], flags: DispatchWorkItemFlags = []) {
  let (box, group) = (Box(), DispatchGroup())
  for queue in queues { queue.async(group: group, flags: flags) { box.count += 1 } }
  group.wait()
  #expect(box.count == queues.count)
}

@Test(.everySchedule) func brokenDataRaceOnTwoQueues() {
  count(on: [DispatchQueue(label: "a"), DispatchQueue(label: "b")])
}

@Test(.everySchedule) func fixedSharedTarget() {
  let root = DispatchQueue(label: "root")
  count(on: [
    DispatchQueue(label: "a", target: root), DispatchQueue(label: "b", attributes: .concurrent, target: root), root,
  ])
}

@Test(.everySchedule) func fixedTargetIsMain() {
  count(on: [DispatchQueue(label: "a", target: .main), .main])
}

@Test(.everySchedule) func brokenDataRaceOnAConcurrentTarget() {
  let root = DispatchQueue(label: "root", attributes: .concurrent)
  count(on: [DispatchQueue(label: "a", target: root), DispatchQueue(label: "b", target: root)])
}

@Test(.everySchedule) func fixedBarriers() {
  let queue = DispatchQueue(label: "wide", attributes: .concurrent)
  count(on: [queue, queue, queue], flags: .barrier)
}

@Test(.everySchedule) func brokenDataRaceAsGlobalIgnoresBarriers() {
  count(on: [.global(), .global()], flags: .barrier)
}

@Test(.everySchedule) func fixedReadersAndWriters() async {
  let (queue, box) = (DispatchQueue(label: "wide", attributes: .concurrent), Box())
  await withDiscardingTaskGroup { group in
    for _ in 1...3 {
      group.addTask {
        queue.async(flags: .barrier) { box.count += 1 }
        #expect(queue.sync { box.count } > 0)
      }
    }
  }
}

@Test(.everySchedule) func brokenCrashSyncOntoItsTarget() {
  let root = DispatchQueue(label: "root")
  DispatchQueue(label: "leaf", target: root).sync { root.sync {} }
}

@Test(.everySchedule) @MainActor func brokenCrashSyncOntoMainFromMain() { DispatchQueue.main.sync {} }

@Test(.everySchedule) func fixedNestedReads() {
  let queue = DispatchQueue(label: "wide", attributes: .concurrent)
  #expect(queue.sync { queue.sync { 1 } } == 1)
}

@Test(.everySchedule) func brokenStuckNestedReadBehindABarrier() {
  let queue = DispatchQueue(label: "wide", attributes: .concurrent)
  DispatchQueue.global().async { queue.async(flags: .barrier) {} }
  queue.sync { queue.sync {} }
}

@Test(.everySchedule) func brokenStuckQueuesInACycle() async {
  let (a, b) = (DispatchQueue(label: "a"), DispatchQueue(label: "b"))
  async let first: Void = a.sync { b.sync {} }
  async let second: Void = b.sync { a.sync {} }
  _ = await (first, second)
}

@Test(.everySchedule) func fixedSpecificKeyGuardsReentry() {
  let (key, root) = (DispatchSpecificKey<Int>(), DispatchQueue(label: "root"))
  root.setSpecific(key: key, value: 4)
  #expect(DispatchQueue.getSpecific(key: key) == nil && root.getSpecific(key: key) == 4)
  #expect(DispatchQueue(label: "leaf", target: root).sync { DispatchQueue.getSpecific(key: key) } == 4)
}

@Test(.everySchedule) func fixedPreconditions() {
  let (outer, wide) = (DispatchQueue(label: "outer"), DispatchQueue(label: "wide", attributes: .concurrent))
  dispatchPrecondition(condition: .notOnQueue(outer))
  outer.sync {
    wide.sync(flags: .barrier) {
      dispatchPrecondition(condition: .onQueue(outer))
      dispatchPrecondition(condition: .onQueueAsBarrier(wide))
      dispatchPrecondition(condition: .notOnQueue(.main))
    }
  }
}

@Test(.everySchedule) func brokenCrashNotABarrier() {
  let wide = DispatchQueue(label: "wide", attributes: .concurrent)
  wide.sync { dispatchPrecondition(condition: .onQueueAsBarrier(wide)) }
}

@Test(.everySchedule) func fixedSuspendedBeforeSubmitting() {
  let (queue, log) = (DispatchQueue(label: "held"), Log())
  queue.suspend()
  queue.async { log.add(2) }
  log.add(1)
  queue.resume()
  #expect(queue.sync { log.all } == [1, 2])
}

@Test(.everySchedule) func brokenSuspendedTooLate() {
  let (queue, log) = (DispatchQueue(label: "held"), Log())
  queue.async { log.add(2) }
  queue.suspend()
  log.add(1)
  queue.resume()
  #expect(queue.sync { log.all } == [1, 2])
}

@Test(.everySchedule) func fixedInactiveUntilActivated() {
  let (queue, log) = (DispatchQueue(label: "held", attributes: .initiallyInactive), Log())
  queue.async { log.add(2) }
  log.add(1)
  queue.activate()
  #expect(queue.sync { log.all } == [1, 2])
}

@Test(.everySchedule) func brokenDataRaceSumsIntoALocal() {
  nonisolated(unsafe) var sum = 0
  DispatchQueue.concurrentPerform(iterations: 3) { sum = sum + $0 }
  #expect(sum == 3)
}

@Test(.everySchedule) func brokenDataRaceSharesASlot() {
  var slots = [0, 0]
  slots.withUnsafeMutableBufferPointer { buffer in
    nonisolated(unsafe) let slots = buffer
    DispatchQueue.concurrentPerform(iterations: 3) { slots[$0 / 2] += 1 }
  }
}

@Test(.everySchedule) func fixedManyIterations() {
  let results = UnsafeMutableBufferPointer<Int>.allocate(capacity: 100)
  defer { results.deallocate() }
  nonisolated(unsafe) let slots = results
  DispatchQueue.concurrentPerform(iterations: 100) { slots[$0] = $0 }
  #expect(results.reduce(0, +) == 4950)
}

@Test(.everySchedule) func fixedSyncRethrows() {
  struct Refused: Error {}
  #expect(throws: Refused.self) { try DispatchQueue(label: "a").sync { throw Refused() } }
}

enum Registry {
  static let queue = DispatchQueue(label: "registry")
  nonisolated(unsafe) static var names: [Int] = []
}

@Test(.everySchedule) func fixedStaticQueue() async {
  await withDiscardingTaskGroup { group in
    for name in 1...3 { group.addTask { Registry.queue.async { Registry.names.append(name) } } }
  }
  #expect(Registry.queue.sync { Registry.names.count } == 3)
}
