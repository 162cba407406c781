// Weak atomics, Foundation's objects, and what the model does not cover. `noted` tests pass with a note.
import Foundation
import Interleaving
import Synchronization
import Testing

final class Mailbox: @unchecked Sendable {
  var letter = 0
  let flag = Atomic(0)
  let other = Atomic(0)
}

@Test(.everySchedule) func brokenDataRacePublishesRelaxed() async {
  let box = Mailbox()
  let writer = Task {
    box.letter = 1
    box.flag.store(1, ordering: .relaxed)
  }
  if box.flag.load(ordering: .relaxed) == 1 { #expect(box.letter == 1) }
  await writer.value
}

@Test(.everySchedule) func fixedPublishesWithRelease() async {
  let box = Mailbox()
  let writer = Task {
    box.letter = 1
    box.flag.store(1, ordering: .releasing)
  }
  if box.flag.load(ordering: .acquiring) == 1 { #expect(box.letter == 1) }
  await writer.value
}

@Test(.everySchedule) func fixedRelaxedCounters() async {
  let box = Mailbox()
  await withDiscardingTaskGroup { group in
    for _ in 1...2 {
      group.addTask {
        box.flag.add(1, ordering: .relaxed)
        _ = box.flag.load(ordering: .relaxed)
        box.other.add(1, ordering: .relaxed)
      }
    }
  }
  let total = box.flag.load(ordering: .relaxed) + box.other.load(ordering: .relaxed)
  #expect(total == 4)
}

@Test(.everySchedule) func notedEachStoresThenLoads() async {
  let box = Mailbox()
  let other = Task {
    box.other.store(1, ordering: .releasing)
    return box.flag.load(ordering: .acquiring)
  }
  box.flag.store(1, ordering: .releasing)
  let sum = await box.other.load(ordering: .acquiring) + other.value
  #expect(sum > 0)
}

@Test(.everySchedule) func fixedSequentiallyConsistentlyToo() async {
  let box = Mailbox()
  let other = Task {
    box.other.store(1, ordering: .sequentiallyConsistent)
    return box.flag.load(ordering: .sequentiallyConsistent)
  }
  box.flag.store(1, ordering: .sequentiallyConsistent)
  let sum = await box.other.load(ordering: .sequentiallyConsistent) + other.value
  #expect(sum > 0)
}

@Test(.everySchedule) func fixedSpinLock() async {
  let box = Mailbox()
  await withDiscardingTaskGroup { group in
    for _ in 1...2 {
      group.addTask {
        guard box.flag.compareExchange(expected: 0, desired: 1, ordering: .acquiring).exchanged else { return }
        box.letter += 1
        box.flag.store(0, ordering: .releasing)
      }
    }
  }
}

@Test(.everySchedule) func notedSharedMutableArray() async {
  nonisolated(unsafe) let array = NSMutableArray()
  await withDiscardingTaskGroup { group in for number in 1...2 { group.addTask { array.add(number) } } }
}

@Test(.everySchedule) func fixedMutableArrayUnderALock() async {
  nonisolated(unsafe) let array = NSMutableArray()
  let lock = NSLock()
  await withDiscardingTaskGroup { group in
    for number in 1...2 { group.addTask { lock.withLock { array.add(number) } } }
  }
}

final class Count: Sendable { let value = Mutex(0) }

@Test(.everySchedule) func brokenCacheIsAskedAndThenTold() async {
  nonisolated(unsafe) let cache = NSCache<NSString, NSNumber>()
  let loads = Count()
  await withDiscardingTaskGroup { group in
    for _ in 1...2 {
      group.addTask {
        guard cache.object(forKey: "key") == nil else { return }
        cache.setObject(1, forKey: "key")
        loads.value.withLock { $0 += 1 }
      }
    }
  }
  #expect(loads.value.withLock { $0 } == 1)
}

@Test(.everySchedule) func notedEnvironment() { setenv("AWAITLINGS_CASE", "1", 1) }
@Test(.everySchedule) func notedProgress() { Progress(totalUnitCount: 2).completedUnitCount = 1 }
@Test(.everySchedule) func notedDefaults() { _ = UserDefaults.standard.integer(forKey: "missing") }
@Test(.everySchedule) func notedPipe() { _ = Pipe() }

@Test(.everySchedule) func notedRunLoop() { RunLoop.current.run(until: Date(timeIntervalSinceNow: 0.001)) }

@Test(.everySchedule) func notedOwnFolder() async throws {
  let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
  try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: false)
  defer { try? FileManager.default.removeItem(at: folder) }
  async let written: Void = Data([1]).write(to: folder.appending(path: "a"), options: .withoutOverwriting)
  try Data([2]).write(to: folder.appending(path: "b"), options: .withoutOverwriting)
  try await written
}

@Test(.everySchedule) func fixedOrdinaryFoundation() async throws {
  struct Order: Codable, Equatable { var (id, date, link) = (UUID(), Date(), URL(fileURLWithPath: "a.txt")) }
  let (decoder, order) = (JSONDecoder(), Order())
  await withDiscardingTaskGroup { group in
    for _ in 1...2 {
      group.addTask {
        #expect((try? decoder.decode(Order.self, from: JSONEncoder().encode(order)))?.id == order.id)
        #expect(String(format: "%.1f", sqrt(4)) == "2.0" && " a,b ".trimmingCharacters(in: .whitespaces).contains(","))
        #expect(Calendar(identifier: .gregorian).component(.year, from: order.date) > 2000)
        #expect(!order.date.formatted().isEmpty && !1234.5.formatted().isEmpty && Decimal(1) + 1 == 2)
        #expect("ab".firstMatch(of: /b/) != nil && !NSError(domain: "a", code: 1).localizedDescription.isEmpty)
        print(ProcessInfo.processInfo.activeProcessorCount, Locale.current.identifier, TimeZone.current.identifier)
      }
    }
  }
}

@Test(.everySchedule) func brokenDataRaceThroughRawMemory() async {
  nonisolated(unsafe) let bytes = UnsafeMutableRawPointer.allocate(byteCount: 8, alignment: 8)
  defer { bytes.deallocate() }
  await withDiscardingTaskGroup { group in
    for number in 1...2 { group.addTask { bytes.storeBytes(of: number, as: Int.self) } }
  }
}

@Test(.everySchedule) func brokenDataRaceThroughABuffer() {
  nonisolated(unsafe) let slots = UnsafeMutableBufferPointer<Int>.allocate(capacity: 2)
  defer { slots.deallocate() }
  DispatchQueue.concurrentPerform(iterations: 3) { slots[$0 / 2] = $0 }
}
