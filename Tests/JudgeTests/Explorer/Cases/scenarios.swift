import Dispatch
import Interleaving
import Synchronization
import Testing

struct Offline: Error {}

actor Cache {
  enum Flaw { case none, keepsFailures, cancelsForAll, oneWaiter, fiveWaiters, leavesATask }

  private var loads: [String: Task<String, any Error>] = [:]
  private var waiting: [String] = []
  private let flaw: Flaw

  init(_ flaw: Flaw) { self.flaw = flaw }

  func tile(_ name: String) async throws -> String {
    if flaw == .leavesATask { Task { await withUnsafeContinuation { (_: UnsafeContinuation<Void, Never>) in } } }
    waiting.append(name)
    defer { waiting.removeLast() }
    if flaw == .oneWaiter, waiting == [name, name, name] {
      await withUnsafeContinuation { (_: UnsafeContinuation<Void, Never>) in }
    }
    precondition(flaw != .fiveWaiters || waiting.count <= 5)
    let load = loads[name] ?? Task { try await download(name) }
    loads[name] = load
    return try await withTaskCancellationHandler {
      try await load.value
    } onCancel: {
      if flaw == .cancelsForAll { load.cancel() }
    }
  }

  private func download(_ name: String) async throws -> String {
    do { try await Simulation.request("download", failure: Offline()) } catch {
      if flaw != .keepsFailures { loads[name] = nil }
      throw error
    }
    return name
  }
}

func check(_ flaw: Cache.Flaw) async {
  await Scenario.check(size: 4) { scenario in
    let cache = Cache(flaw)
    scenario.call("ask for", .keys("Oslo", "Lima")) { name in
      let tile = try await cache.tile(name)
      #expect(tile == name)
    }
  }
}

@Test(.slowMachine) func fixedCache() async { await check(.none) }
@Test(.slowMachine) func brokenKeepsFailures() async { await check(.keepsFailures) }
@Test(.slowMachine) func brokenCancelsForAll() async { await check(.cancelsForAll) }
@Test(.slowMachine) func brokenStuckThirdCaller() async { await check(.oneWaiter) }
@Test(.slowMachine) func brokenInACrowd() async { await check(.fiveWaiters) }
@Test(.slowMachine) func brokenLeavesATask() async { await check(.leavesATask) }

func count(with next: @escaping @Sendable (borrowing Mutex<Int>) -> Int) async {
  await Scenario.check(model: 0, cancellations: 0) { scenario in
    let number = Mutex(0)
    scenario.call("take a number") {
      next(number)
    } model: { count in
      count += 1
      return count
    }
  }
}

@Sendable func increment(_ number: borrowing Mutex<Int>) -> Int {
  number.withLock { count in
    count += 1
    return count
  }
}

@Test(.slowMachine) func fixedCounter() async { await count(with: increment) }

@Test(.slowMachine) func brokenCounter() async {
  await count { number in
    _ = increment(number)
    return number.withLock { $0 }
  }
}

@Test(.slowMachine) @MainActor func brokenAfterAFailedSave() async {
  await Scenario.check { scenario in
    var isDirty = false
    scenario.call("save") {
      #expect(!isDirty)
      isDirty = Simulation.fails("save")
    }
  }
}

@Test(.slowMachine) @MainActor func fixedDebounce() async {
  await Scenario.check(size: 2) { scenario in
    var (typed, shown) = (0, 0)
    scenario.event("the user types") {
      typed += 1
      Task {
        try await Task.sleep(for: .seconds(1))
        shown = typed
      }
    }
    scenario.invariant { #expect(shown == typed) }
  }
}

@Test(.slowMachine) @MainActor func sampledPoller() async {
  await Scenario.check(calls: 1, cancellations: 0) { scenario in
    var isReady = false
    Task {
      try await Simulation.request("download")
      isReady = true
    }
    scenario.call("poll") { while !isReady { try await Task.sleep(for: .milliseconds(10)) } }
    scenario.invariant { #expect(!isReady || Simulation.scene.waitingCallers == 0) }
  }
}

@Test(.slowMachine) @MainActor func brokenMainActorWaitsForWork() {
  let queue = DispatchQueue(label: "decoder")
  queue.async { Simulation.work(for: .milliseconds(200), "decode") }
  queue.sync {}
  #expect(mainActorLoad.droppedFrames == 0)
}

@Test(.slowMachine) @MainActor func sampledPollerOfALateReply() async throws {
  var isReady = false
  Task {
    try await Simulation.latency("download")
    isReady = true
  }
  while !isReady { try await Task { try await Task.sleep(for: .milliseconds(20)) }.value }
}

@Test(.everySchedule) func fixedRounding() { #expect(Double(Simulation.choose(among: 2)).rounded() < 2) }

@Test func brokenWithoutTheTrait() async { await check(.none) }
