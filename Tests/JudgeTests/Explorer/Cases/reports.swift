// Mistakes from bug reports, where tasks meet timers, locks and lifetimes.
import Foundation
import Interleaving
import Synchronization
import Testing

final class Flag: Sendable {
  private let state = Mutex(false)
  var isSet: Bool { state.withLock { $0 } }
  @discardableResult func set() -> Bool { state.withLock { exchange(&$0, with: true) } }
}

final class Mailbox: Sendable {
  let feed = Mutex<AsyncStream<Int>.Continuation?>(nil)
  func listen() -> AsyncStream<Int> {
    AsyncStream { continuation in
      feed.withLock { $0 = continuation }
      continuation.onTermination = { _ in self.feed.withLock { $0 = nil } }
    }
  }
}

func deliver(_ send: @escaping @Sendable (Mailbox) -> Void) async {
  let box = Mailbox()
  let stream = box.listen()
  let reader = Task { for await _ in stream {} }
  let sender = Task { send(box) }
  reader.cancel()
  _ = await (reader.value, sender.value)
}

@Test(.everySchedule) func brokenStuckYieldingUnderTheLock() async {
  await deliver { box in box.feed.withLock { _ = $0?.yield(1) } }
}

@Test(.everySchedule) func fixedYieldsOutsideTheLock() async {
  await deliver { box in box.feed.withLock { $0 }?.yield(1) }
}

@Test(.everySchedule) func brokenStuckFinishingUnderTheLock() async {
  await deliver { box in box.feed.withLock { $0?.finish() } }
}

func timeout<Value: Sendable>(_ work: @escaping @Sendable () async -> Value) async -> Value? {
  await withTaskGroup(of: Value?.self) { group in
    group.addTask { await work() }
    group.addTask {
      try? await Task.sleep(for: .seconds(1))
      return nil
    }
    defer { group.cancelAll() }
    return await group.next()!
  }
}

@Test(.everySchedule, .slowMachine) func brokenQuickWorkBeatsItsTimeout() async { #expect(await timeout { 1 } == 1) }
@Test(.everySchedule) func sensitiveQuickWorkBeatsItsTimeout() async { #expect(await timeout { 1 } == 1) }
@Test(.everySchedule, .slowMachine) func fixedEitherMayWin() async { #expect(await timeout { 1 } != 2) }

@Test(.everySchedule, .slowMachine) func fixedSleepIsNeverShort() async throws {
  let elapsed = try await ContinuousClock().measure { try await Task.sleep(for: .seconds(2)) }
  #expect(elapsed >= .seconds(2))
}

@Test(.everySchedule, .slowMachine) func brokenThreadSleepsUntilDone() {
  let flag = Flag()
  DispatchQueue.global().async { flag.set() }
  Thread.sleep(forTimeInterval: 1)
  #expect(flag.isSet)
}

@Test(.everySchedule, .slowMachine) func fixedLaterBlockOnASerialQueue() async {
  let (queue, flag) = (DispatchQueue(label: "a"), Flag())
  queue.async { flag.set() }
  await withCheckedContinuation { done in queue.asyncAfter(deadline: .now() + 1) { done.resume() } }
  #expect(flag.isSet)
}

final class Ticker: @unchecked Sendable {
  let timer = DispatchSource.makeTimerSource(queue: DispatchQueue(label: "tick"))
  let ticked = Flag()
  init(isWeak: Bool) {
    if isWeak {
      timer.setEventHandler { [weak self] in self?.ticked.set() }
    } else {
      timer.setEventHandler { [unowned self] in ticked.set() }
    }
    timer.schedule(deadline: .now())
    timer.resume()
  }
  deinit { timer.cancel() }
}

@Test(.everySchedule) func brokenCrashWhenATickOutlivesItsOwner() async {
  _ = Ticker(isWeak: false)
  await Task.yield()
}

@Test(.everySchedule) func fixedTickHoldsItsOwnerWeakly() async {
  _ = Ticker(isWeak: true)
  await Task.yield()
}

final class Handle: Sendable {
  let closed: Flag
  init(closed: Flag) { self.closed = closed }
  deinit { closed.set() }
}

@Test(.everySchedule) func brokenExpectsDeinitAtOnce() async {
  let closed = Flag()
  let task: Task<Void, Never>
  do {
    let handle = Handle(closed: closed)
    task = Task { withExtendedLifetime(handle) {} }
  }
  #expect(!closed.isSet)
  await task.value
}

@Test(.everySchedule) func fixedWeakSelfWithALivingOwner() async {
  let handle = Handle(closed: Flag())
  await withDiscardingTaskGroup { group in
    for _ in 1...4 { group.addTask { [weak handle] in #expect(handle?.closed.isSet == false) } }
  }
  withExtendedLifetime(handle) {}
}

@Test(.everySchedule) func brokenBlockIsReleasedAfterItSignals() {
  let (closed, done) = (Flag(), DispatchSemaphore(value: 0))
  do {
    let handle = Handle(closed: closed)
    DispatchQueue.global().async { withExtendedLifetime(handle) { _ = done.signal() } }
  }
  done.wait()
  #expect(closed.isSet)
}

final class Pair: Sendable {
  let (first, second) = (NSRecursiveLock(), NSRecursiveLock())
}

@Test(.everySchedule) func brokenStuckRecursiveLocksInACycle() {
  let pair = Pair()
  DispatchQueue.concurrentPerform(iterations: 2) { index in
    let locks = index == 0 ? [pair.first, pair.second] : [pair.second, pair.first]
    locks[0].withLock { locks[1].withLock {} }
  }
}

@Test(.everySchedule) @MainActor func brokenStuckMainWaitsForMain() {
  let group = DispatchGroup()
  DispatchQueue.global().async(group: group) { DispatchQueue.main.sync {} }
  group.wait()
}

@Test(.everySchedule) func fixedLoggerOnAQueueFromTasks() async {
  let queue = DispatchQueue(label: "log")
  nonisolated(unsafe) var lines: [String] = []
  await withDiscardingTaskGroup { group in
    for number in 1...3 { group.addTask { queue.async { lines.append("\(number) at \(Date())") } } }
  }
  #expect(queue.sync { lines.count } == 3)
}

@Test(.everySchedule) func fixedEverydayFoundation() async throws {
  let parts = await withTaskGroup(of: String.self) { group in
    for number in 1...2 {
      group.addTask {
        let address = URL(string: "https://example.com/a b".replacingOccurrences(of: " ", with: "\(number)"))!
        let day = Calendar(identifier: .gregorian).component(.year, from: Date())
        return String(format: "%@ %d", address.lastPathComponent, day) + Data([1]).base64EncodedString()
      }
    }
    return await group.reduce(into: []) { $0.append($1) }
  }
  #expect(parts.count == 2)
}

@Test(.everySchedule) func brokenCancellingAllComesTooLate() {
  let (queue, ran) = (OperationQueue(), Flag())
  queue.isSuspended = true
  queue.addOperation { ran.set() }
  queue.isSuspended = false
  queue.cancelAllOperations()
  queue.waitUntilAllOperationsAreFinished()
  #expect(!ran.isSet)
}

@Test(.everySchedule) func brokenObserverHearsAfterRemoval() async {
  let (center, removed) = (NotificationCenter(), Flag())
  nonisolated(unsafe) let token = center.addObserver(forName: .init("a"), object: nil, queue: nil) { _ in
    #expect(!removed.isSet)
  }
  let poster = Task { center.post(name: .init("a"), object: nil) }
  center.removeObserver(token)
  removed.set()
  await poster.value
}

@Test(.everySchedule) func brokenCrashWhenASemaphoreGoesWhileLow() {
  let permits = DispatchSemaphore(value: 1)
  permits.wait()
}

@Test(.everySchedule) func fixedReplacingAHandlerLetsGoOfIt() {
  let (closed, queue) = (Flag(), DispatchQueue(label: "tick"))
  let timer = DispatchSource.makeTimerSource(queue: queue)
  timer.setEventHandler { [handle = Handle(closed: closed)] in _ = handle }
  timer.resume()
  timer.setEventHandler {}
  queue.sync {}
  #expect(closed.isSet)
}
