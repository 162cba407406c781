// Who lets go last, what a deinit touches, key paths, and the runtime's own locks.
import Foundation
import Interleaving
import Synchronization
import Testing

final class Box: @unchecked Sendable { var count = 0 }

final class Ticket: Sendable {
  let onEnd: @Sendable () -> Void
  init(_ onEnd: @escaping @Sendable () -> Void) { self.onEnd = onEnd }
  deinit { onEnd() }
}

func dropTwo(_ onEnd: @escaping @Sendable () -> Void) async {
  await withDiscardingTaskGroup { group in for _ in 1...2 { group.addTask { _ = Ticket(onEnd) } } }
}

@Test(.everySchedule) func brokenDataRaceInTwoDeinits() async {
  let box = Box()
  await dropTwo { box.count += 1 }
}

@Test(.everySchedule) func fixedDeinitsLock() async {
  let count = Mutex(0)
  await dropTwo { count.withLock { $0 += 1 } }
  #expect(count.withLock { $0 } == 2)
}

final class Pair: @unchecked Sendable {
  let (left, right) = (Box(), Box())
  deinit { precondition(left.count + right.count == 2) }
}

@Test(.everySchedule) func fixedDeinitComesAfterEveryUse() async {
  func start() -> [Task<Void, Never>] {
    let pair = Pair()
    return [Task { pair.left.count = 1 }, Task { pair.right.count = 1 }]
  }
  for task in start() { await task.value }
}

final class Store: Sendable {
  let tickets = Mutex<[Int: Ticket]>([:])
  func fill() { tickets.withLock { $0[1] = Ticket { [self] in tickets.withLock { _ in } } } }
}

func evict(_ remove: @escaping @Sendable (Store) -> Void) async {
  let store = Store()
  store.fill()
  let held = Store()
  held.tickets.withLock { $0 = store.tickets.withLock { [1: $0[1]!] } }
  await withDiscardingTaskGroup { group in
    group.addTask { remove(store) }
    group.addTask { _ = held.tickets.withLock { $0.removeValue(forKey: 1) } }
  }
}

@Test(.everySchedule) func brokenStuckEvictsUnderTheLock() async { await evict { $0.tickets.withLock { $0[1] = nil } } }

@Test(.everySchedule) func fixedEvictsOutsideIt() async {
  await evict { _ = $0.tickets.withLock { $0.removeValue(forKey: 1) } }
}

@Test(.everySchedule) func brokenExpectsAWeakReferenceToBeGone() async {
  final class Holder: @unchecked Sendable { weak var box: Box? }
  let holder = Holder()
  func start() -> Task<Void, Never> {
    let box = Box()
    holder.box = box
    return Task { _ = box }
  }
  let task = start()
  await Task {}.value
  #expect(holder.box == nil)
  await task.value
}

@Test(.everySchedule) func fixedWaitsBeforeExpectingThat() async {
  weak var weakBox: Box?
  func start() -> Task<Void, Never> {
    let box = Box()
    weakBox = box
    return Task { _ = box }
  }
  await start().value
  #expect(weakBox == nil)
}

@Test(.everySchedule) func fixedUnownedIsOutlived() async {
  let box = Box()
  await Task { [unowned box] in box.count = 1 }.value
  #expect(box.count == 1)
}

final class Settings: @unchecked Sendable {
  struct Size { var (width, height) = (0, 0) }
  var size = Size()
  var volume = 0
}

func change(
  _ first: any ReferenceWritableKeyPath<Settings, Int> & Sendable,
  _ second: any ReferenceWritableKeyPath<Settings, Int> & Sendable
) async {
  let settings = Settings()
  async let one: Void = { settings[keyPath: first] += 1 }()
  async let other: Void = { settings[keyPath: second] = 1 }()
  _ = await (one, other)
}

@Test(.everySchedule) func brokenDataRaceThroughKeyPaths() async { await change(\.size.height, \.size.height) }
@Test(.everySchedule) func fixedKeyPathsToDifferentProperties() async { await change(\.size.height, \.volume) }

func yieldWhileCancelling(underLock: Bool) async {
  let (stream, feed) = AsyncStream<Int>.makeStream()
  let lock = NSLock()
  feed.onTermination = { _ in lock.withLock {} }
  let reader = Task { for await _ in stream {} }
  async let sending: Void = underLock ? lock.withLock { _ = feed.yield(1) } : { _ = feed.yield(1) }()
  reader.cancel()
  await sending
  await reader.value
}

@Test(.everySchedule) func brokenStuckYieldsUnderTheLock() async { await yieldWhileCancelling(underLock: true) }
@Test(.everySchedule) func fixedYieldsOutsideIt() async { await yieldWhileCancelling(underLock: false) }

@Test(.everySchedule) func fixedASecondCancellationDoesNotWait() async {
  let (lock, other) = (NSLock(), NSLock())
  let (started, start) = AsyncStream<Void>.makeStream()
  let task = Task {
    await withTaskCancellationHandler {
      start.finish()
      try? await Task.sleep(for: .seconds(60))
    } onCancel: {
      other.withLock {}
      lock.withLock {}
    }
  }
  for await _ in started {}
  async let first: Void = task.cancel()
  lock.withLock { if task.isCancelled { task.cancel() } }
  await first
}

enum Twins {
  static let left: Int = gate.withLock { _ in 0 } + (isNested ? right : 0)
  static let right: Int = gate.withLock { _ in 1 }
  static let gate = Mutex(())
  static var isNested: Bool { true }
}

@Test(.everySchedule) func fixedInitializersThatNest() async {
  async let left = Twins.left
  async let right = Twins.right
  let sum = await left + right
  #expect(sum == 2)
}

@Test(.everySchedule) func fixedKeyedByIdentity() async {
  final class Listener: Sendable { let count = Mutex(0) }
  let listeners = Dictionary(uniqueKeysWithValues: (1...3).map { _ in Listener() }.map { (ObjectIdentifier($0), $0) })
  await withDiscardingTaskGroup { group in
    group.addTask { for listener in listeners.values { listener.count.withLock { $0 += 1 } } }
    for listener in listeners.values.sorted(by: { ObjectIdentifier($0) < ObjectIdentifier($1) }) {
      group.addTask { listener.count.withLock { $0 += 1 } }
    }
  }
}
