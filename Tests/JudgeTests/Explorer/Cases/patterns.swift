// Patterns from real code, right and wrong.
import Foundation
import Interleaving
import Synchronization
import Testing

actor AsyncSemaphore {
  var permits: Int
  var waiters: [CheckedContinuation<Void, Never>] = []
  init(_ n: Int) { permits = n }
  func acquire() async {
    if permits > 0 {
      permits -= 1
      return
    }
    await withCheckedContinuation { waiters.append($0) }
  }
  func release() { if waiters.isEmpty { permits += 1 } else { waiters.removeFirst().resume() } }
  func acquireBarging() async {
    if permits == 0 { await withCheckedContinuation { waiters.append($0) } }
    permits -= 1
  }
  func releaseBarging() {
    permits += 1
    if !waiters.isEmpty { waiters.removeFirst().resume() }
  }
}

final class Box: @unchecked Sendable {
  var n = 0
  var list: [Int] = []
  var dict: [String: Int] = [:]
  var s = ""
  lazy var lz: Int = 5
}

@Test(.everySchedule) func fixedAsyncSemaphoreGuardsBox() async {
  let (s, b) = (AsyncSemaphore(1), Box())
  await withTaskGroup { g in
    for _ in 1...3 {
      g.addTask {
        await s.acquire()
        b.n += 1
        await s.release()
      }
    }
  }
  #expect(b.n == 3)
}

@Test(.everySchedule) func brokenBarging() async {
  let (s, b) = (AsyncSemaphore(1), Box())
  await withTaskGroup { g in
    for _ in 1...3 {
      g.addTask {
        await s.acquireBarging()
        b.n += 1
        await s.releaseBarging()
      }
    }
  }
  #expect(b.n == 3)
}

@Test(.everySchedule) func brokenDataRaceLazy() async {
  let b = Box()
  async let x = b.lz
  async let y = b.lz
  _ = await (x, y)
}

@Test(.everySchedule) func brokenDataRaceDict() async {
  let b = Box()
  async let x: Void = { b.dict["a"] = 1 }()
  async let y = b.dict["b"]
  _ = await (x, y)
}

@Test(.everySchedule) func fixedDistinctFields() async {
  let b = Box()
  async let x: Void = { b.n = 1 }()
  async let y: Void = { b.s = "x" }()
  _ = await (x, y)
  #expect(b.n == 1)
}

@Test(.everySchedule) func fixedReadOnly() async {
  let b = Box()
  b.list = [1, 2, 3]
  async let x = b.list.reduce(0, +)
  async let y = b.list.map { $0 * 2 }
  _ = await (x, y)
}

@Test(.everySchedule) func fixedCopyOnWrite() async {
  let a = Array(1...5)
  let s = String(repeating: "long string ", count: 5)
  let d = ["a": [1]]
  await withTaskGroup { g in
    for i in 1...3 {
      g.addTask {
        var (a, s, d) = (a, s, d)
        a[0] = i
        a.sort()
        s += "x"
        d["a", default: []].append(i)
        _ = (a, s, d)
      }
    }
  }
}

@Test(.everySchedule) func fixedStreamHandsOver() async {
  let (st, c) = AsyncStream.makeStream(of: Box.self)
  let t = Task {
    var n = 0
    for await b in st {
      n += b.n
      b.n = 0
    }
    return n
  }
  for i in 1...3 {
    let b = Box()
    b.n = i
    c.yield(b)
  }
  c.finish()
  #expect(await t.value == 6)
}

final class Pub: @unchecked Sendable {
  let ready = Atomic(false)
  var data = 0
}

@Test(.everySchedule) func sampledAtomicFlag() async {
  let p = Pub()
  async let w: Void = {
    p.data = 4
    p.ready.store(true, ordering: .releasing)
  }()
  while !p.ready.load(ordering: .acquiring) { await Task.yield() }
  #expect(p.data == 4)
  await w
}

final class Spin: @unchecked Sendable {
  let f = Atomic(false)
  var n = 0
  func add() {
    while !f.compareExchange(expected: false, desired: true, ordering: .acquiring).exchanged {}
    n += 1
    f.store(false, ordering: .releasing)
  }
}

@Test(.everySchedule) func sampledSpinLock() async {
  let s = Spin()
  async let a: Void = s.add()
  async let b: Void = s.add()
  _ = await (a, b)
  #expect(s.n == 2)
}

final class DCL: @unchecked Sendable {
  let l = NSLock()
  var v: Box?
  func get() -> Box {
    if let v { return v }
    return l.withLock {
      if v == nil { v = Box() }
      return v!
    }
  }
}

@Test(.everySchedule) func brokenDataRaceDoubleChecked() async {
  let d = DCL()
  async let a = d.get()
  async let b = d.get()
  _ = await (a, b)
}

final class TwoLocks: @unchecked Sendable {
  let a = NSLock(), b = NSLock()
  var n = 0
}

@Test(.everySchedule) func brokenDataRaceWrongLock() async {
  let t = TwoLocks()
  async let a: Void = t.a.withLock { t.n += 1 }
  async let b: Void = t.b.withLock { t.n += 1 }
  _ = await (a, b)
}

@Test(.everySchedule) func brokenStuckPhilosophers() async {
  let forks = (0..<4).map { _ in NSLock() }
  await withTaskGroup { g in for i in 0..<4 { g.addTask { forks[i].withLock { forks[(i + 1) % 4].withLock {} } } } }
}

@Test(.everySchedule) func fixedPhilosophers() async {
  let forks = (0..<4).map { _ in NSLock() }
  await withTaskGroup { g in
    for i in 0..<4 {
      g.addTask {
        let j = (i + 1) % 4
        forks[min(i, j)].withLock { forks[max(i, j)].withLock {} }
      }
    }
  }
}

@Test(.everySchedule) func fixedJSON() async throws {
  struct P: Codable, Equatable {
    var a: Int
    var d: Date
    var u: URL
    var id = UUID()
  }
  try await withThrowingTaskGroup { g in
    for i in 1...2 {
      g.addTask {
        let p = P(a: i, d: Date(timeIntervalSince1970: 0), u: URL(string: "https://a.b/c")!)
        let q = try JSONDecoder().decode(P.self, from: JSONEncoder().encode(p))
        #expect(q == p)
        _ = String(format: "%d", i)
        _ = 3.5.formatted()
        _ = "abc".contains(/b/)
      }
    }
    try await g.waitForAll()
  }
}

@Test(.everySchedule) func fixedConfirmation() async {
  await confirmation(expectedCount: 2) { c in await withTaskGroup { g in for _ in 1...2 { g.addTask { c() } } } }
}

@Test(.everySchedule) func fixedThrows() async {
  let t = Task { try await Task.sleep(for: .seconds(5)) }
  t.cancel()
  await #expect(throws: CancellationError.self) { try await t.value }
}

@Test(.everySchedule, arguments: [1, 2, 3]) func fixedArguments(n: Int) async {
  let s = await withTaskGroup(of: Int.self) { g in
    for i in 1...n { g.addTask { i } }
    return await g.reduce(0, +)
  }
  #expect(s == n * (n + 1) / 2)
}

@Test(.everySchedule, .timeLimit(.minutes(1))) func fixedTimeLimit() async throws {
  try await Task.sleep(for: .seconds(600))
}

@Test(.timeLimit(.minutes(1)), .everySchedule) func fixedTimeLimit2() async throws {
  try await Task.sleep(for: .seconds(600))
}

@Test(.everySchedule) func fixedKnownIssue() async { withKnownIssue { #expect(1 == 2) } }
@Suite(.everySchedule) final class StateSuite {
  var n = 0
  let b = Box()
  @Test func fixedFreshInstance() async {
    n += 1
    let b = b
    async let x: Void = { b.n += 1 }()
    await x
    let s = AsyncSemaphore(1)
    async let p: Void = s.release()
    async let q: Void = s.release()
    _ = await (p, q)
    #expect(n == 1 && b.n == 1)
  }
}

@Test(.everySchedule) func brokenCrashIndex() async {
  actor Q {
    var items = [1]
    func isEmpty() -> Bool { items.isEmpty }
    func pop() -> Int { items.removeFirst() }
  }
  let q = Q()
  await withTaskGroup { g in for _ in 1...2 { g.addTask { if await !q.isEmpty() { _ = await q.pop() } } } }
}

@Test(.everySchedule) func brokenCrashDoubleResume() async {
  await withCheckedContinuation { (c: CheckedContinuation<Void, Never>) in
    Task { c.resume() }
    Task { c.resume() }
  }
}

@Test(.everySchedule) func sampledManyTasks() async {
  actor C {
    var n = 0
    func inc() { n += 1 }
  }
  let c = C()
  await withTaskGroup { g in for _ in 1...1000 { g.addTask { await c.inc() } } }
  #expect(await c.n == 1000)
}

@Test(.everySchedule) func brokenManyTasks() async {
  actor C {
    var n = 0
    func set(_ v: Int) { n = v }
  }
  let c = C()
  await withTaskGroup { g in for _ in 1...100 { g.addTask { await c.set(c.n + 1) } } }
  #expect(await c.n == 100)
}
@MainActor @Test(.everySchedule) func fixedDebounce() async throws {
  var out: [Int] = []
  var t: Task<Void, any Error>?
  for i in 1...3 {
    t?.cancel()
    t = Task {
      try await Task.sleep(for: .milliseconds(300))
      out.append(i)
    }
    try await Task.sleep(for: .milliseconds(100))
  }
  try await t?.value
  #expect(out == [3])
}
nonisolated(unsafe) var counter = 0

@Test(.everySchedule) func brokenDataRaceGlobal() async {
  async let a: Void = { counter += 1 }()
  async let b: Void = { counter += 1 }()
  _ = await (a, b)
}

@Test(.everySchedule) func brokenDataRaceCaptured() async {
  nonisolated(unsafe) var n = 0
  let t = Task.detached { n += 1 }
  n += 1
  await t.value
}

@Test(.everySchedule) func brokenLivelockPolite() async {
  actor F { var on = false }
  let f = F()
  while await !f.on { await Task.yield() }
}

@Test(.everySchedule) func brokenStuckStream() async {
  let (s, c) = AsyncStream.makeStream(of: Int.self)
  c.yield(1)
  for await _ in s {}
  c.finish()
}

@Test(.everySchedule) func fixedHeartbeatLeftRunning() async throws {
  let m = Box()
  Task.detached { while true { try await Task.sleep(for: .seconds(1)) } }
  try await Task.sleep(for: .seconds(3))
  #expect(m.n == 0)
}

@Test(.everySchedule) func brokenLivelockBehindHeartbeat() async throws {
  Task.detached { while true { try await Task.sleep(for: .seconds(1)) } }
  await withUnsafeContinuation { (_: UnsafeContinuation<Void, Never>) in }
}

@Test(.everySchedule) func brokenThrown() async throws {
  struct E: Error {}
  actor A {
    var v = 0
    func s() { v = 1 }
  }
  let a = A()
  Task { await a.s() }
  if await a.v == 1 { throw E() }
}

@Test(.everySchedule) func fixedCondition() async {
  let c = NSCondition()
  let b = Box()
  async let a: Void = c.withLock { b.n += 1 }
  async let d: Void = c.withLock { b.n += 1 }
  _ = await (a, d)
  #expect(b.n == 2)
}

@Test(.everySchedule) func brokenRaceNeedsThreeSwitches() async {
  actor L {
    var s = ""
    func add(_ x: String) { s += x }
  }
  let l = L()
  await withTaskGroup { g in for x in ["a", "b", "c"] { g.addTask { for _ in 1...3 { await l.add(x) } } } }
  #expect(await l.s != "cbacabbca")
}

@Test(.everySchedule) func brokenDataRaceStructInClass() async {
  struct S {
    var a = 0
    mutating func up() { a += 1 }
  }
  final class H: @unchecked Sendable { var s = S() }
  let h = H()
  async let a: Void = h.s.up()
  async let b: Void = h.s.up()
  _ = await (a, b)
}

@Test(.everySchedule) func fixedStaticLet() async {
  enum K { static let t: [Int] = Array(1...5) }
  async let a = K.t.count
  async let b = K.t.count
  #expect(await a + b == 10)
}

@Test(.everySchedule) func fixedDisjointBuffer() async {
  nonisolated(unsafe) let p = UnsafeMutableBufferPointer<Int>.allocate(capacity: 3)
  struct W: @unchecked Sendable { let p: UnsafeMutableBufferPointer<Int> }
  let w = W(p: p)
  await withTaskGroup { g in for i in 0..<3 { g.addTask { w.p[i] = i } } }
  #expect(p[2] == 2)
  p.deallocate()
}
