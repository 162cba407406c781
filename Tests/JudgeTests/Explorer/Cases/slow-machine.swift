// On a slow machine a sleep orders nothing. `sensitive` tests pass in virtual time, and are marked as such.
import Foundation
import Interleaving
import Synchronization
import Testing

actor Log {
  var entries: [Int] = []
  func add(_ entry: Int) { entries.append(entry) }
}

func order(afterSleeping nap: @escaping @Sendable (Int) async -> Void) async -> [Int] {
  let log = Log()
  await withDiscardingTaskGroup { group in
    for number in 1...2 {
      group.addTask {
        await nap(number)
        await log.add(number)
      }
    }
  }
  return await log.entries
}

@Test(.everySchedule) func sensitiveShorterSleepGoesFirst() async {
  let entries = await order { try? await Task.sleep(for: .seconds($0)) }
  #expect(entries == [1, 2])
}

@Test(.slowMachine) func brokenShorterSleepGoesFirst() async {
  let entries = await order { try? await Task.sleep(for: .seconds($0)) }
  #expect(entries == [1, 2])
}

@Test(.everySchedule, .slowMachine) func brokenShorterBlockGoesFirst() async {
  let entries = await order { usleep(UInt32($0)) }
  #expect(entries == [1, 2])
}

@Test(.everySchedule, .slowMachine) func brokenEarlierDeadlineGoesFirst() async {
  let entries = await order { number in
    await withCheckedContinuation { done in
      DispatchQueue.global().asyncAfter(deadline: .now() + Double(number)) { done.resume() }
    }
  }
  #expect(entries == [1, 2])
}

@Test(.everySchedule, .slowMachine) func fixedNoTimerIsEarlyAndTheClockNeverGoesBack() async {
  let start = ContinuousClock.now
  let last = Mutex(ContinuousClock.now)
  _ = await order { seconds in
    try? await Task.sleep(for: .seconds(seconds))
    #expect(.now - start >= .seconds(seconds))
    last.withLock {
      #expect($0 <= .now)
      $0 = .now
    }
  }
}

@Test(.everySchedule) func fixedRobustTimeout() async {
  let result = await withTaskGroup { group in
    group.addTask { 1 }
    group.addTask {
      try? await Task.sleep(for: .seconds(1))
      return 0
    }
    defer { group.cancelAll() }
    return await group.next()
  }
  #expect(result == 0 || result == 1)
}

@Test(.everySchedule, .slowMachine) func sampledPollsUntilDone() async throws {
  let log = Log()
  Task { await log.add(1) }
  while await log.entries.isEmpty { try await Task.sleep(for: .milliseconds(1)) }
}

@Test(.everySchedule, .slowMachine) func brokenSettleMayOutlastASleep() async {
  let log = Log()
  Task {
    try await Task.sleep(for: .seconds(1))
    await log.add(1)
  }
  await settle()
  let entries = await log.entries
  #expect(entries.isEmpty)
}

@Test(.everySchedule, .slowMachine) func fixedSettleOutlastsAReply() async {
  let log = Log()
  Simulation.callBack("reply") { Task { await log.add(1) } }
  await settle()
  let entries = await log.entries
  #expect(entries == [1])
}
