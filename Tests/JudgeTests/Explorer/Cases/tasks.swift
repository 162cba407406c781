// Cancellation, groups, timers, priorities and traps.
import Interleaving
import Observation
import Synchronization
import Testing

struct Oops: Error {}

actor Log {
  var entries: [Int] = []
  func add(_ entry: Int) { entries.append(entry) }
  func addLater(_ entries: [Int], priorities: [TaskPriority]) -> [Task<Void, Never>] {
    zip(entries, priorities).map { entry, priority in Task(priority: priority) { self.add(entry) } }
  }
}

@Test(.everySchedule) func fixedActorTasksKeepTheirOrder() async {
  let log = Log()
  for task in await log.addLater([1, 2, 3], priorities: [.medium, .medium, .medium]) { await task.value }
  #expect(await log.entries == [1, 2, 3])
}

@Test(.everySchedule) func brokenHigherPriorityOvertakes() async {
  let log = Log()
  for task in await log.addLater([1, 2], priorities: [.low, .high]) { await task.value }
  #expect(await log.entries == [1, 2])
}

@Test(.everySchedule) func brokenFinishingOrder() async {
  let results = await withTaskGroup { group in
    for number in 1...3 { group.addTask { number } }
    return await group.reduce(into: []) { $0.append($1) }
  }
  #expect(results == [1, 2, 3])
}

@Test(.everySchedule) func brokenTimersDueTogether() async {
  let log = Log()
  await withTaskGroup { group in
    for number in 1...2 {
      group.addTask {
        try? await Task.sleep(for: .seconds(1))
        await log.add(number)
      }
    }
  }
  #expect(await log.entries == [1, 2])
}

@Test(.everySchedule) func fixedTimersInOrder() async {
  let (log, start) = (Log(), SuspendingClock.now)
  await withTaskGroup { group in
    for number in [2, 1] {
      group.addTask {
        try? await Task.sleep(nanoseconds: UInt64(number) * 1_000_000_000)
        await log.add(number)
      }
    }
  }
  #expect(await log.entries == [1, 2])
  #expect(SuspendingClock.now - start == .seconds(2))
}

@Test(.everySchedule) func fixedTimeout() async throws {
  let start = ContinuousClock.now
  let winner = try await withThrowingTaskGroup { group in
    for seconds in [100, 5] {
      group.addTask {
        try await Task.sleep(for: .seconds(seconds))
        return seconds
      }
    }
    defer { group.cancelAll() }
    return try await group.next()
  }
  #expect(winner == 5 && ContinuousClock.now - start == .seconds(5))
}

@Test(.everySchedule) func fixedDiscardingGroupCancelsOnError() async {
  await #expect(throws: Oops.self) {
    try await withThrowingDiscardingTaskGroup { group in
      group.addTask { try? await Task.sleep(for: .seconds(100)) }
      group.addTask { try? await Task.sleep(for: .seconds(100)) }
      group.addTask { throw Oops() }
    }
  }
}

final class Waiter: Sendable {
  private let state = Mutex<(isCancelled: Bool, continuation: CheckedContinuation<Void, Never>?)>((false, nil))

  func wait(remembersCancellation: Bool) async {
    await withTaskCancellationHandler {
      await withCheckedContinuation { continuation in
        let isLate = state.withLock { state in
          if remembersCancellation, state.isCancelled { return true }
          state.continuation = continuation
          return false
        }
        if isLate { continuation.resume() }
      }
    } onCancel: {
      state.withLock { state in
        state.isCancelled = true
        return state.continuation.take()
      }?.resume()
    }
  }
}

@Test(.everySchedule) func brokenStuckCancelledTooEarly() async {
  let task = Task { await Waiter().wait(remembersCancellation: false) }
  task.cancel()
  await task.value
}

@Test(.everySchedule) func fixedCancellationIsRemembered() async {
  let task = Task { await Waiter().wait(remembersCancellation: true) }
  task.cancel()
  await task.value
}

@Test(.everySchedule) func brokenStuckStreamNeverFinishes() async {
  let (stream, continuation) = AsyncStream<Int>.makeStream()
  continuation.yield(1)
  for await _ in stream {}
  continuation.finish()
}

actor Stock {
  var items = [1]
  func take() async {
    guard !items.isEmpty else { return }
    await Task.yield()
    items.removeLast()
  }
}

@Test(.everySchedule) func brokenCrashInSomeSchedules() async {
  let stock = Stock()
  async let first: Void = stock.take()
  async let second: Void = stock.take()
  _ = await (first, second)
}

@Test(.everySchedule) func brokenCrashResumedTwice() async {
  await withCheckedContinuation { continuation in
    continuation.resume()
    continuation.resume()
  }
}

@Test(.everySchedule) func brokenCrashOverflow() {
  var number = Int.max
  number += 1
}

@Test(.everySchedule) func brokenCrashWrongActor() { MainActor.assumeIsolated {} }

@Test(.everySchedule) @MainActor func fixedOnTheMainActor() { MainActor.assertIsolated() }

@Test(.everySchedule) func brokenThrows() async throws { throw Oops() }

@Test(.everySchedule) func brokenRequire() throws { try #require(Bool(false)) }

@Test(.everySchedule) func brokenInADetachedTask() async { await Task.detached { #expect(Bool(false)) }.value }

@Test(.everySchedule) func brokenUnawaitedTask() async {
  let log = Log()
  Task { await log.add(1) }
  #expect(await log.entries == [1])
}

@Test(.everySchedule) func fixedLeftoversAreDropped() {
  Task { while true { try await Task.sleep(for: .seconds(1)) } }
  Task { await withUnsafeContinuation { (_: UnsafeContinuation<Void, Never>) in } }
}

@Test(.everySchedule) func sampledPollingWithYield() async {
  let log = Log()
  Task {
    try await Task.sleep(for: .seconds(1))
    await log.add(1)
  }
  while await log.entries.isEmpty { await Task.yield() }
}

@Test(.everySchedule) func brokenLivelockPollingForNothing() async {
  let log = Log()
  while await log.entries.isEmpty { await Task.yield() }
}

@Test(.everySchedule) @MainActor func fixedImmediateTaskRunsFirst() async {
  var entries: [Int] = []
  let task = Task.immediate {
    entries.append(1)
    await Task.yield()
    entries.append(3)
  }
  entries.append(2)
  await task.value
  #expect(entries == [1, 2, 3])
}

nonisolated(nonsending) func staysPut() async {}
@concurrent func leaves() async {}

@Test(.everySchedule) @MainActor func fixedNoSuspensionOnTheSameActor() async {
  var hasRun = false
  Task { hasRun = true }
  await staysPut()
  await withCheckedContinuation { $0.resume() }
  #expect(!hasRun)
  await leaves()
  #expect(hasRun)
}

@TaskLocal var request = 0

@Test(.everySchedule) func fixedTaskLocals() async {
  await $request.withValue(1) {
    async let child = request
    let seen = await [child, Task { request }.value, Task.detached { request }.value]
    #expect(seen == [1, 1, 0])
  }
}

@Test(.everySchedule) func sampledAThousandChildren() async {
  let log = Log()
  await withDiscardingTaskGroup { group in
    for number in 1...1000 { group.addTask { await log.add(number) } }
  }
  #expect(await log.entries.count == 1000)
}

@Observable @MainActor final class Model { var count = 0 }

@Test(.everySchedule) @MainActor func fixedObservations() async {
  let model = Model()
  let watcher = Task { for await count in Observations({ model.count }) where count == 2 { return } }
  for _ in 1...2 {
    await Task.yield()
    model.count += 1
  }
  await watcher.value
}

@MainActor final class Closer {
  let onClose: () -> Void
  init(onClose: @escaping () -> Void) { self.onClose = onClose }
  isolated deinit { onClose() }
}

@Test(.everySchedule) func fixedIsolatedDeinit() async {
  await withCheckedContinuation { continuation in
    Task { _ = await Closer { continuation.resume() } }
  }
}

@Suite(.everySchedule) struct InASuite {
  @Test(arguments: [1, 2]) func fixedWithArguments(number: Int) async { #expect(await Task { number }.value == number) }

  @Test func fixedConfirmation() async {
    await confirmation(expectedCount: 2) { confirm in
      await withTaskGroup { group in
        for _ in 1...2 { group.addTask { confirm() } }
      }
    }
  }

  @Test func fixedKnownIssue() { withKnownIssue { #expect(Bool(false)) } }
}

@Test(.everySchedule) func brokenALaterChildCanFinishFirst() async {
  let log = Log()
  let first = await withTaskGroup { group in
    group.addTask { 1 }
    group.addTask {
      await log.add(2)
      return 2
    }
    return await group.next()
  }
  #expect(first == 1)
}
