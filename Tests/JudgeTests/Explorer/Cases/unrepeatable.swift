// Code that the explorer cannot repeat is sampled, and says so. `noted` tests must pass with a note, and no proof.
import Foundation
import Interleaving
import Testing

@Test(.everySchedule) func notedRandomNumbers() { #expect(Int.random(in: 0..<10) < 10) }

@Test(.everySchedule) func brokenForSomeRandomNumbers() { #expect(Int.random(in: 0..<10) != 3) }

@Test(.everySchedule) func fixedOwnQueue() async {
  await withCheckedContinuation { continuation in
    DispatchQueue.global().asyncAfter(deadline: .now() + .milliseconds(5)) { continuation.resume() }
  }
}

@Test(.everySchedule) func fixedOwnThread() async {
  await withCheckedContinuation { continuation in Thread.detachNewThread { continuation.resume() } }
}

@Test(.everySchedule) func fixedSerialQueueAsLock() async {
  let queue = DispatchQueue(label: "count")
  nonisolated(unsafe) var count = 0
  await withTaskGroup { group in
    for _ in 1...2 { group.addTask { queue.sync { count += 1 } } }
  }
  #expect(count == 2)
}

@Test(.everySchedule) func fixedIdentifiersAndDates() async throws {
  let start = Date()
  try await Task.sleep(for: .seconds(60))
  #expect(UUID() != UUID() && Date().timeIntervalSince(start) == 60)
}

@Test(.everySchedule) @MainActor func fixedMainQueue() async {
  var entries: [Int] = []
  await withCheckedContinuation { continuation in
    DispatchQueue.main.asyncAfter(deadline: .now() + 100) { continuation.resume() }
    DispatchQueue.main.async { entries.append(1) }
    Task { entries.append(2) }
  }
  #expect(entries == [1, 2])
}

@Test(.everySchedule) func fixedFoundationInside() async throws {
  let numbers = try await withThrowingTaskGroup { group in
    for number in 1...2 {
      group.addTask {
        _ = DateFormatter().string(from: Date())
        return try JSONDecoder().decode([Int].self, from: JSONEncoder().encode([number]))
      }
    }
    return try await group.reduce([], +)
  }
  #expect(numbers.sorted() == [1, 2])
}
