import TestSupport

/// A small random concurrent program. Each shared object keeps its own log, and the logs are shown only at the end,
/// so steps on different objects really are independent.
struct GeneratedProgram {
  static let prelude = """
    import Foundation
    import Interleaving
    import Synchronization
    import Testing

    /// Spreads the real runtime's runs over more orders.
    func jitter() { if !Simulation.isExploring, Bool.random() { usleep(.random(in: 0..<300)) } }

    actor Store {
      var log: [Int] = []
      var tasks: [Task<Void, Never>] = []
      func add(_ n: Int) { jitter(); log.append(n) }
      func around(_ n: Int, _ other: Store) async { log.append(n); await other.add(n); log.append(-n) }
      func spawn(_ n: Int, _ priority: TaskPriority) { tasks.append(Task(priority: priority) { self.add(n) }) }
      func stay(_ n: Int) async { log.append(n); await staysPut(); log.append(-n) }
      func wait(_ n: Int, _ task: Task<Void, Never>) async { log.append(n); await task.value; log.append(-n) }
    }
    @globalActor actor Global { static let shared = Global() }
    @TaskLocal var local = 0
    nonisolated(nonsending) func staysPut() async {}
    @concurrent func leaves() async { jitter() }

    final class QueueExecutor: SerialExecutor {
      let queue = DispatchQueue(label: "executor")
      func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        queue.async { jitter(); job.runSynchronously(on: self.asUnownedSerialExecutor()) }
      }
    }
    actor Guest {
      let executor = QueueExecutor()
      nonisolated var unownedExecutor: UnownedSerialExecutor { executor.asUnownedSerialExecutor() }
      var log: [Int] = []
      func add(_ n: Int) { log.append(n) }
      func around(_ n: Int, _ other: Store) async { log.append(n); await other.add(n); log.append(-n) }
    }
    final class Token: Sendable {
      let farewell: @Sendable () -> Void
      init(farewell: @escaping @Sendable () -> Void) { self.farewell = farewell }
      deinit { farewell() }
    }

    /// What comes from before async. Whatever it starts is in `work`.
    final class Legacy: @unchecked Sendable {
      let work = DispatchGroup(), serial = DispatchQueue(label: "serial"), child: DispatchQueue
      let wide = DispatchQueue(label: "wide", attributes: .concurrent)
      let operations = OperationQueue(), center = NotificationCenter(), recursive = NSRecursiveLock()
      let readWrite = UnsafeMutablePointer<pthread_rwlock_t>.allocate(capacity: 1)
      let notes = Mutex<[Int]>([]), owner = Mutex<Token?>(nil), guest = Guest()
      weak var token: Token?
      /// Each theme guards this in its own way.
      var log: [Int] = []

      init() {
        child = DispatchQueue(label: "child", target: serial)
        pthread_rwlock_init(readWrite, nil)
        let token = Token { [unowned self] in note(0) }
        self.token = token
        owner.withLock { $0 = token }
      }
      func note(_ n: Int) { jitter(); notes.withLock { $0.append(n) } }
      func counted(_ n: Int) -> @Sendable () -> Void { work.enter(); return { self.note(n); self.work.leave() } }
      func cancelled(_ n: Int) {
        let item = DispatchWorkItem { self.note(n) }
        work.enter()
        item.notify(queue: serial) { self.work.leave() }
        serial.async(execute: item)
        jitter()
        item.cancel()
      }
      func followed(_ n: Int) {
        let group = DispatchGroup()
        DispatchQueue.global().async(group: group) { self.note(n) }
        group.notify(queue: serial, execute: counted(-n))
      }
      func timed(_ n: Int) {
        let (timer, fire) = (DispatchSource.makeTimerSource(queue: serial), counted(n))
        timer.setEventHandler { timer.cancel(); fire() }
        timer.schedule(deadline: .now())
        timer.resume()
      }
      func signalled(_ n: Int) {
        let condition = NSCondition(), go = Atomic(false), done = counted(n)
        Thread.detachNewThread {
          condition.withLock { while !go.load(ordering: .relaxed) { condition.wait() } }
          done()
        }
        condition.withLock { go.store(true, ordering: .relaxed); condition.signal() }
      }
      func handed(_ n: Int) {
        let (semaphore, done) = (DispatchSemaphore(value: 0), counted(n))
        Thread.detachNewThread { semaphore.wait(); done() }
        note(-n)
        semaphore.signal()
      }
      func locked<Value>(toWrite: Bool, _ body: () -> Value) -> Value {
        _ = toWrite ? pthread_rwlock_wrlock(readWrite) : pthread_rwlock_rdlock(readWrite)
        defer { pthread_rwlock_unlock(readWrite) }
        return body()
      }
      func observe(_ n: Int) { _ = center.addObserver(forName: .init("n"), object: nil, queue: nil) { _ in self.note(n) } }
      func drop() { withExtendedLifetime(owner.withLock { $0.take() }) {} }
      func report() async -> [[Int]] {
        await withCheckedContinuation { continuation in work.notify(queue: .global()) { continuation.resume() } }
        drop()
        return await [log, notes.withLock { $0 }, guest.log]
      }
    }

    final class Shared: Sendable {
      let old: Legacy!
      init(usesLegacy: Bool) { old = usesLegacy ? Legacy() : nil }
      let a = Store(), b = Store()
      @MainActor var main: [Int] = []
      @MainActor var mainTasks: [Task<Void, Never>] = []
      @Global var global: [Int] = []
      let first = Mutex<[Int]>([]), second = Mutex<[Int]>([])
      let atomic = Atomic(0)
      let pipe = AsyncStream<Int>.makeStream()

      @MainActor func addOnMain(_ n: Int) { jitter(); main.append(n) }
      @Global func addOnGlobal(_ n: Int) { global.append(n) }
      @MainActor func spawnOnMain(_ n: Int) { mainTasks.append(Task { self.addOnMain(n) }) }
      @MainActor func bridge(_ n: Int) async {
        main.append(n)
        await withCheckedContinuation { continuation in Task.detached { jitter(); continuation.resume() } }
        main.append(-n)
      }
      func nested(_ n: Int) {
        first.withLock { log in
          log.append(n)
          second.withLock { $0.append(n) }
        }
      }
      func report(_ seen: [[Int]]) async {
        for task in await a.tasks + mainTasks { await task.value }
        pipe.continuation.finish()
        let piped = await pipe.stream.reduce(into: []) { $0.append($1) }
        let logs = await [a.log, b.log, main, global, first.withLock { $0 }, second.withLock { $0 }, piped]
        let legacy = await old?.report() ?? []
        Simulation.show("\\(logs) \\(legacy) \\(atomic.load(ordering: .relaxed)) \\(seen)")
      }
    }

    """

  let source: String

  init(seed: Int) {
    var writer = Writer(random: SeededGenerator(seed: UInt64(seed)))
    source = writer.program(number: seed)
  }
}

private struct Writer {
  /// Steps that tend to meet each other. `N` becomes a number of the step's own.
  private static let themes = [
    [
      "await s.a.add(N)", "await s.b.add(N)", "await s.a.around(N, s.b)", "await s.b.around(N, s.a)",
      "await s.a.stay(N)",
    ],
    ["await s.a.spawn(N, .medium)", "await s.a.spawn(N, .high)", "await s.a.add(N)", "await s.a.wait(N, Task {})"],
    [
      "await s.addOnMain(N)", "await s.spawnOnMain(N)", "await s.bridge(N)", "await s.addOnGlobal(N)", "await leaves()",
    ],
    [
      "s.first.withLock { $0.append(N) }", "s.second.withLock { $0.append(N) }", "s.nested(N)",
      "seen.append(s.first.withLock { $0.count })", "await s.a.add(N)",
    ],
    ["s.first.withLock { $0.append(N) }", "s.first.withLockIfAvailable { $0.append(N) }", "s.nested(N)"],
    [
      "s.atomic.store(N, ordering: .relaxed)", "seen.append(s.atomic.load(ordering: .relaxed))",
      "if s.atomic.load(ordering: .relaxed) == 0 { await s.a.add(N) }", "s.pipe.continuation.yield(N)",
    ],
    [
      "seen.append(Task.isCancelled ? 1 : 0)", "if !Task.isCancelled { await s.a.add(N) }", "await s.addOnMain(N)",
      "await withTaskCancellationHandler { await Task.yield() } onCancel: { s.first.withLock { $0.append(N) } }",
      "s.first.withLock { $0.append(N) }",
    ],
    ["s.pipe.continuation.yield(N)", "await Task.yield()", "seen.append(local)", "await s.addOnMain(N)"],
    [
      "s.old.serial.sync { s.old.log.append(N) }", "s.old.serial.async(group: s.old.work) { s.old.log.append(N) }",
      "s.old.child.sync { s.old.log.append(N) }", "s.old.child.async(group: s.old.work) { s.old.log.append(N) }",
    ],
    [
      "seen.append(s.old.wide.sync { s.old.log.count })", "s.old.wide.sync(flags: .barrier) { s.old.log.append(N) }",
      "s.old.wide.async(group: s.old.work, flags: .barrier) { s.old.log.append(N) }",
      "s.old.wide.async(group: s.old.work) { s.old.note(s.old.log.count) }",
    ],
    [
      "s.old.cancelled(N)", "s.old.followed(N)", "s.old.timed(N)", "s.old.note(N)",
      "s.old.serial.asyncAfter(deadline: .now(), execute: s.old.counted(N))",
      "DispatchQueue.concurrentPerform(iterations: 2) { s.old.note(N * 10 + $0) }",
    ],
    ["Thread.detachNewThread(s.old.counted(N))", "s.old.signalled(N)", "s.old.handed(N)", "s.old.note(N)"],
    [
      "s.old.locked(toWrite: true) { s.old.log.append(N) }",
      "seen.append(s.old.locked(toWrite: false) { s.old.log.count })",
      "s.old.recursive.withLock { s.old.recursive.withLock { s.old.note(N) } }",
    ],
    [
      "s.old.operations.addOperation(s.old.counted(N))", "s.old.observe(N)", "s.old.note(N)",
      "s.old.center.post(name: .init(\"n\"), object: nil)",
    ],
    ["await s.old.guest.add(N)", "await s.old.guest.around(N, s.a)", "await s.a.add(N)"],
    ["s.old.drop()", "seen.append(s.old.token == nil ? 0 : 1)", "s.old.note(N)"],
  ]

  var random: SeededGenerator
  private var theme: [String] = []
  private var number = 0
  private var sleeps = false

  init(random: SeededGenerator) { self.random = random }

  mutating func program(number seed: Int) -> String {
    let name = "program\(seed)"
    theme = Self.themes[seed % Self.themes.count]
    sleeps = chance(8)
    // A step that starts work of its own is many steps, and the unreduced search must still get through them.
    let isLegacy = theme[0].contains("s.old")
    let isHeavy = theme.contains { $0.contains("s.old.work") || $0.contains("s.old.counted") }
    let bodies = (0..<(!isLegacy && chance(3) ? 3 : 2)).map { index in
      if index > 0, isHeavy, theme.contains("s.old.note(N)"), !chance(4) { theme = ["s.old.note(N)"] }
      return "{ \(isolation())\(steps(!isHeavy && (index == 0 || (!isLegacy && chance(2))) ? 2 : 1)); return seen }"
    }
    let own = steps(!isHeavy && chance(2) ? 1 : 0)
    let cancels = theme[0].contains("isCancelled")
    let structure: String
    switch Int.random(in: 0..<(cancels ? 3 : 4), using: &random) {
    case 0, 1:
      let tasks = bodies.map {
        pick(["Task", "Task", "Task.detached", "Task.immediate", "Task(priority: .low)"]) + " \($0)"
      }
      structure = """
        let tasks: [Task<[Int], Never>] = [\(tasks.joined(separator: ", "))]
        \(own)
        \(cancels ? "tasks[0].cancel()" : "")
        var results = [seen]
        for task in tasks { results.append(await task.value) }
        return results
        """
    case 2:
      structure = """
        return await withTaskGroup(of: [Int].self) { group in
        \(bodies.map { "group.addTask \($0)" }.joined(separator: "\n"))
        \(own)
        \(cancels ? "group.cancelAll()" : "")
        \(pick(["return [seen]", "return [seen, await group.next()!]", "await group.waitForAll(); return [seen]"]))
        }
        """
    default:
      structure = """
        \(bodies.enumerated().map { "async let child\($0): [Int] = \($1)()" }.joined(separator: "\n"))
        \(own)
        return await [seen, \(bodies.indices.map { "child\($0)" }.joined(separator: ", "))]
        """
    }
    return """
      \(chance(3) ? "@MainActor " : "")func \(name)Body(_ s: Shared) async -> [[Int]] {
      \(structure)
      }
      @Test(.everySchedule) func \(name)() async {
        let s = Shared(usesLegacy: \(isLegacy))
        await s.report($local.withValue(1) { await \(name)Body(s) })
      }

      """
  }

  private mutating func isolation() -> String {
    pick(["@Sendable () async in ", "@Sendable () async in ", "@MainActor @Sendable () async in "])
  }

  /// When a program sleeps, every task does, once and equally, so that the real runtime's timing adds no orders.
  private mutating func steps(_ count: Int) -> String {
    var steps = ["var seen: [Int] = []", "jitter()"] + (sleeps ? ["try? await Task.sleep(for: .milliseconds(1))"] : [])
    for _ in 0..<count {
      number += 1
      steps.append(pick(theme).replacing(/\bN\b/.wordBoundaryKind(.simple), with: "\(number)"))
    }
    return steps.joined(separator: "; ")
  }

  private mutating func pick<Value>(_ values: [Value]) -> Value { values.randomElement(using: &random)! }

  private mutating func chance(_ oneIn: Int) -> Bool { Int.random(in: 0..<oneIn, using: &random) == 0 }
}
