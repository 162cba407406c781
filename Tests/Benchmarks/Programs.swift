// Correct programs for `awaitlings author benchmark --released`, which times the tests named `covers…`. The released
// version must cover each in full within 300,000 steps. Changing one makes earlier figures incomparable.

import Foundation
import Interleaving
import Synchronization
import Testing

/// Costs what compiling and starting do, which the benchmark takes off.
@Test(.everySchedule) func empty() async {}

actor Fees {
  func fee() -> Int { 1 }
}

actor Account {
  var balance = 100
  let fees = Fees()

  func withdraw(_ amount: Int) async {
    let fee = await fees.fee()
    if balance >= amount + fee { balance -= amount + fee }
  }
}

@Test(.everySchedule) func coversActors() async {
  let account = Account()
  await withTaskGroup { group in
    for _ in 1...3 { group.addTask { await account.withdraw(80) } }
    group.addTask { #expect(await account.balance >= 0) }
  }
  #expect(await account.balance == 19)
}

final class Ledger: @unchecked Sendable {
  private let lock = NSLock()
  private var entries: [Int] = []

  var count: Int { lock.withLock { entries.count } }

  func add(_ entry: Int) { lock.withLock { entries.append(entry) } }
}

@Test(.everySchedule) func coversLocks() async {
  let ledger = Ledger()
  await withTaskGroup { group in
    for entries in [3, 3, 4] {
      group.addTask { for entry in 1...entries { ledger.add(entry) } }
    }
  }
  #expect(ledger.count == 10)
}

actor Mirror {
  var (opened, closed) = (0, 0)

  func open() { opened += 1 }
  func close() { closed += 1 }

  nonisolated func fetch(_ value: Int) async -> Int? {
    await open()
    let result = Task.isCancelled ? nil : value
    await close()
    return Task.isCancelled ? nil : result
  }
}

@Test(.everySchedule) func coversCancellation() async {
  let mirror = Mirror()
  let first = await withTaskGroup(of: Int?.self) { group in
    for value in 1...3 { group.addTask { await mirror.fetch(value) } }
    defer { group.cancelAll() }
    return await group.next() ?? nil
  }
  #expect(first != nil)
  #expect(await mirror.opened == mirror.closed)
}

@Test(.everySchedule) func coversStreams() async {
  let (stream, continuation) = AsyncStream.makeStream(of: Int.self)
  async let total = stream.reduce(0, +)
  await withTaskGroup { group in
    for count in [2, 3] {
      group.addTask { for value in 1...count { continuation.yield(value) } }
    }
  }
  continuation.finish()
  #expect(await total == 9)
}

@MainActor final class Gallery {
  var loading = 0
  var pictures: [Int] = []

  func load(_ number: Int) async {
    loading += 1
    let picture = await Self.decode(number)
    pictures.append(picture)
    loading -= 1
  }

  @concurrent static func decode(_ number: Int) async -> Int { number * 2 }
}

@Test(.everySchedule) @MainActor func coversMainActor() async {
  let gallery = Gallery()
  await withTaskGroup { group in
    for number in 1...4 { group.addTask { await gallery.load(number) } }
  }
  #expect(gallery.loading == 0 && gallery.pictures.count == 4)
}

final class Tickets: Sendable {
  let next = Atomic(0)
}

@Test(.everySchedule) func coversAtomics() async {
  let tickets = Tickets()
  await withTaskGroup { group in
    for count in [3, 3, 4] {
      group.addTask { for _ in 1...count { tickets.next.wrappingAdd(1, ordering: .sequentiallyConsistent) } }
    }
  }
  let issued = tickets.next.load(ordering: .sequentiallyConsistent)
  #expect(issued == 10)
}
