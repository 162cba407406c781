// Groups, semaphores, work items and timer sources.
import Foundation
import Interleaving
import Synchronization
import Testing

final class Box: @unchecked Sendable { var count = 0 }

@Test(.everySchedule) func fixedSemaphoreFromAQueue() {
  let (done, box) = (DispatchSemaphore(value: 0), Box())
  DispatchQueue.global().async {
    box.count = 1
    done.signal()
  }
  done.wait()
  #expect(box.count == 1)
}

@Test(.everySchedule) func brokenStuckGroupWaitsForATask() {
  let group = DispatchGroup()
  group.enter()
  Task { group.leave() }
  group.wait()
}

@Test(.everySchedule) func brokenStuckGroupNeverLeft() {
  let group = DispatchGroup()
  group.enter()
  group.wait()
}

@Test(.everySchedule) func brokenCrashGroupLeftTwice() {
  let group = DispatchGroup()
  group.enter()
  for _ in 1...2 { group.leave() }
}

@Test(.everySchedule) func brokenEntersInsideTheBlock() {
  let group = DispatchGroup()
  let count = Atomic(0)
  DispatchQueue.global().async {
    group.enter()
    count.add(1, ordering: .relaxed)
    group.leave()
  }
  group.wait()
  let seen = count.load(ordering: .relaxed)
  #expect(seen == 1)
}

@Test(.everySchedule) func fixedNotifySeesEveryWrite() async {
  let (group, boxes) = (DispatchGroup(), [Box(), Box(), Box()])
  for box in boxes { DispatchQueue.global().async(group: group) { box.count = 1 } }
  let total = await withCheckedContinuation { done in
    group.notify(queue: .main) { done.resume(returning: boxes.map(\.count).reduce(0, +)) }
  }
  #expect(total == 3)
}

@Test(.everySchedule) func fixedTimesOut() {
  let start = Date()
  #expect(DispatchSemaphore(value: 0).wait(timeout: .now() + 5) == .timedOut)
  #expect(DispatchSemaphore(value: 0).wait(wallTimeout: .now() + 5) == .timedOut)
  #expect(Date().timeIntervalSince(start) == 10)
}

@Test(.everySchedule) func sensitiveWaitsWithATimeout() {
  let done = DispatchSemaphore(value: 0)
  DispatchQueue.global().async { done.signal() }
  #expect(done.wait(timeout: .now() + 5) == .success)
}

@Test(.everySchedule, .slowMachine) func brokenDataRaceReadsAfterATimeout() {
  let (done, box) = (DispatchSemaphore(value: 0), Box())
  DispatchQueue.global().async {
    box.count = 1
    done.signal()
  }
  _ = done.wait(timeout: .now() + 5)
  _ = box.count
}

@Test(.everySchedule, .slowMachine) func fixedReadsOnlyAfterSuccess() {
  let (done, box) = (DispatchSemaphore(value: 0), Box())
  DispatchQueue.global().async {
    box.count = 1
    done.signal()
  }
  if done.wait(timeout: .now() + 5) == .success { #expect(box.count == 1) }
}

@Test(.everySchedule) func fixedWorkItemIsWaitedFor() {
  let box = Box()
  let item = DispatchWorkItem { box.count += 1 }
  DispatchQueue.global().async(execute: item)
  item.wait()
  #expect(box.count == 1)
}

@Test(.everySchedule) func fixedWorkItemCancelledFirst() async {
  let box = Box()
  await withCheckedContinuation { done in
    let item = DispatchWorkItem { box.count += 1 }
    item.notify(queue: .global()) { done.resume() }
    item.cancel()
    item.perform()
  }
  #expect(box.count == 0)
}

@Test(.everySchedule) func brokenWorkItemCancelledAfterSubmitting() {
  let (box, queue) = (Box(), DispatchQueue(label: "a"))
  let item = DispatchWorkItem { box.count += 1 }
  queue.async(execute: item)
  item.cancel()
  #expect(queue.sync { box.count } == 0)
}

@Test(.everySchedule) func fixedTimerTicksUntilCancelled() {
  let (box, done) = (Box(), DispatchSemaphore(value: 0))
  let timer = DispatchSource.makeTimerSource(queue: DispatchQueue(label: "ticks"))
  timer.schedule(deadline: .now() + 1, repeating: 1)
  timer.setEventHandler {
    box.count += 1
    if box.count == 3 { timer.cancel() }
  }
  timer.setCancelHandler { done.signal() }
  timer.resume()
  done.wait()
  #expect(box.count == 3 && timer.isCancelled)
}

@Test(.everySchedule) func brokenDataRaceWithATimerThatHasBegun() {
  let box = Box()
  let timer = DispatchSource.makeTimerSource()
  timer.schedule(deadline: .now())
  timer.setEventHandler { box.count += 1 }
  timer.activate()
  timer.cancel()
  box.count = 0
}

@Test(.everySchedule) func brokenCrashTimerReleasedWhileSuspended() {
  let timer = DispatchSource.makeTimerSource()
  timer.activate()
  timer.suspend()
}

@Test(.everySchedule) func brokenCrashTimerResumedTwice() {
  let timer = DispatchSource.makeTimerSource()
  for _ in 1...2 { timer.resume() }
}

func start(_ fire: @escaping @Sendable () -> Void) -> any DispatchSourceTimer {
  let timer = DispatchSource.makeTimerSource()
  timer.schedule(deadline: .now() + 1)
  timer.setEventHandler(handler: fire)
  timer.activate()
  return timer
}

@Test(.everySchedule) func brokenStuckTimerThatNobodyHolds() {
  let done = DispatchSemaphore(value: 0)
  _ = start { done.signal() }
  done.wait()
}

@Test(.everySchedule) func fixedTimerThatIsHeld() {
  let done = DispatchSemaphore(value: 0)
  withExtendedLifetime(start { done.signal() }) { done.wait() }
}

@Test(.everySchedule) func fixedDataSourceLosesNothing() {
  let (box, done) = (Box(), DispatchSemaphore(value: 0))
  let source = DispatchSource.makeUserDataAddSource(queue: DispatchQueue(label: "sum"))
  source.setEventHandler {
    box.count += Int(source.data)
    if box.count == 3 { done.signal() }
  }
  source.activate()
  for amount in UInt(1)...2 { source.add(data: amount) }
  done.wait()
  source.cancel()
}

@Test(.everySchedule) func fixedTwentyBlocksInAGroup() {
  let group = DispatchGroup()
  for _ in 1...20 { DispatchQueue.global().async(group: group) {} }
  group.wait()
}

@Test(.everySchedule) func brokenStuckWhenATaskLeavesTooLate() async {
  let (group, lock) = (DispatchGroup(), NSLock())
  func block() { group.wait() }
  group.enter()
  Task.detached { group.leave() }
  await Task.yield()
  lock.withLock {}
  block()
}

@Test(.everySchedule) func brokenEntersOnTheWorker() {
  let (group, done) = (DispatchGroup(), DispatchSemaphore(value: 0))
  DispatchQueue.global().async {
    group.enter()
    done.signal()
    group.leave()
  }
  group.wait()
  #expect(done.wait(timeout: .now()) == .success)
}

@Test(.everySchedule) func brokenCrashWhenLeavingComesFirst() {
  let group = DispatchGroup()
  DispatchQueue.global().async { group.leave() }
  group.enter()
  group.wait()
}

@Test(.everySchedule) func fixedGroupIsUsedTwice() {
  let group = DispatchGroup()
  nonisolated(unsafe) var total = 0
  for _ in 1...2 {
    DispatchQueue.global().async(group: group) { total += 1 }
    group.wait()
  }
  #expect(total == 2)
}
