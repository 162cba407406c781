// Data races, and correct sharing that looks like one.
import Foundation
import Interleaving
import Synchronization
import Testing

final class Box: @unchecked Sendable {
  var value = 0
  var items: [Int] = []
  lazy var cached = 1

  deinit { value = -1 }
}

nonisolated(unsafe) var unguardedTotal = 0
let guardedTotal = Mutex(0)
let atomicTotal = Atomic(0)

enum Registry {
  static let shared: Box = {
    let box = Box()
    box.value = 7
    return box
  }()
}

func twice(_ body: @escaping @Sendable () async -> Void) async {
  await withTaskGroup { group in
    for _ in 1...2 { group.addTask { await body() } }
  }
}

@Test(.everySchedule) func brokenDataRaceGlobal() async { await twice { unguardedTotal += 1 } }

@Test(.everySchedule) func brokenDataRaceArray() async {
  let box = Box()
  await twice { box.items.append(1) }
}

@Test(.everySchedule) func brokenDataRaceLazy() async {
  let box = Box()
  await twice { _ = box.cached }
}

@Test(.everySchedule) func brokenDataRaceCapturedVariable() async {
  nonisolated(unsafe) var count = 0
  await twice { count += 1 }
}

@Test(.everySchedule) func brokenDataRaceAsyncLet() async {
  nonisolated(unsafe) var count = 0
  async let first: Void = { count += 1 }()
  async let second: Void = { count += 1 }()
  _ = await (first, second)
}

@Test(.everySchedule) func brokenDataRaceUnlockedRead() async {
  let (box, lock) = (Box(), NSLock())
  let writer = Task { lock.withLock { box.value = 1 } }
  _ = box.value
  await writer.value
}

@Test(.everySchedule) func brokenDataRaceTwoLocks() async {
  let box = Box()
  await twice { NSLock().withLock { box.value += 1 } }
}

@Test(.everySchedule) func brokenDataRaceSleepIsNoOrder() async throws {
  let box = Box()
  Task { box.value = 1 }
  try await Task.sleep(for: .seconds(1))
  _ = box.value
}

@Test(.everySchedule) func brokenDataRacePointer() async {
  nonisolated(unsafe) let pointer = UnsafeMutablePointer<Int>.allocate(capacity: 1)
  pointer.initialize(to: 0)
  await twice { pointer.pointee += 1 }
}

actor Owner {
  func bump(_ box: Box) { box.value += 1 }
}

@Test(.everySchedule) func brokenDataRaceTwoActors() async {
  let box = Box()
  await twice { await Owner().bump(box) }
}

@Test(.everySchedule) func fixedOneActor() async {
  let (box, owner) = (Box(), Owner())
  await twice { await owner.bump(box) }
  #expect(box.value == 2)
}

@Test(.everySchedule) func fixedGlobalsStartAfresh() async {
  await twice {
    guardedTotal.withLock { $0 += 1 }
    atomicTotal.add(1, ordering: .relaxed)
  }
  let total = guardedTotal.withLock { $0 } + atomicTotal.load(ordering: .relaxed)
  #expect(total == 4)
}

@Test(.everySchedule) func fixedStaticInitializer() async { await twice { #expect(Registry.shared.value == 7) } }

@Test(.everySchedule) func fixedPublishedUnderLock() async {
  let slot = Mutex<Box?>(nil)
  async let writer: Void = {
    let box = Box()
    box.value = 1
    slot.withLock { $0 = box }
  }()
  if let box = slot.withLock({ $0 }) { box.value += 1 }
  await writer
}

@Test(.everySchedule) func fixedPublishedByAtomic() async {
  let box = Box()
  let isReady = Atomic(false)
  async let writer: Void = {
    box.value = 1
    isReady.store(true, ordering: .releasing)
  }()
  if isReady.load(ordering: .acquiring) { #expect(box.value == 1) }
  await writer
}

@Test(.everySchedule) func fixedPublishedByStream() async {
  let (stream, continuation) = AsyncStream<Box>.makeStream()
  Task {
    for _ in 1...2 {
      let box = Box()
      box.value = 1
      continuation.yield(box)
    }
    continuation.finish()
  }
  for await box in stream { box.value += 1 }
}

@Test(.everySchedule) func fixedPublishedByContinuation() async {
  let box = Box()
  await withCheckedContinuation { continuation in
    Task.detached {
      box.value = 1
      continuation.resume()
    }
  }
  #expect(box.value == 1)
}

@Test(.everySchedule) func fixedMemoryIsReused() async {
  await twice {
    for _ in 1...20 {
      let box = Box()
      box.value += 1
      var local = [1]
      local.append(2)
    }
  }
}

@Test(.everySchedule) func fixedCreationAndCompletion() async {
  let box = Box()
  box.value = 1
  await Task.detached { box.value += 1 }.value
  async let child: Void = { box.value += 1 }()
  await child
  await withDiscardingTaskGroup { $0.addTask { box.value += 1 } }
  await withTaskGroup { group in
    group.addTask { box.value += 1 }
    await group.next()
    box.value += 1
  }
  #expect(box.value == 6)
}

@Test(.everySchedule) func fixedLastReleaseElsewhere() async {
  let tasks = {
    let box = Box()
    let count = Mutex([0])
    let add: @Sendable () -> Void = { count.withLock { $0[0] += box.value } }
    return [Task { add() }, Task { add() }]
  }()
  for task in tasks { await task.value }
}

@Test(.everySchedule) func fixedCopiesOfAnArray() async {
  let shared = [1, 2, 3]
  await twice {
    var copy = shared
    copy[0] += 1
    copy.sort()
  }
}

@Test(.everySchedule) func fixedSharedState() async {
  let (changed, accumulated) = (Shared(0), Shared(0))
  await twice {
    changed.change { $0 += 1 }
    accumulated.accumulate { $0 += 1 }
  }
  #expect(changed.value == 2 && accumulated.value == 2)
}
