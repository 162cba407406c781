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

    final class Shared: Sendable {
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
        Simulation.show("\\(logs) \\(atomic.load(ordering: .relaxed)) \\(seen)")
      }
    }

    """

  let source: String

  init(seed: Int) {
    var writer = Writer(random: SeededGenerator(seed: UInt64(seed)))
    source = writer.program(named: "program\(seed)")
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
  ]

  var random: SeededGenerator
  private var theme: [String] = []
  private var number = 0
  private var sleeps = false

  init(random: SeededGenerator) { self.random = random }

  mutating func program(named name: String) -> String {
    theme = pick(Self.themes)
    sleeps = chance(8)
    let bodies = (0..<(chance(3) ? 3 : 2)).map { index in
      "{ \(isolation())\(steps(index == 0 || chance(2) ? 2 : 1)); return seen }"
    }
    let own = steps(chance(2) ? 1 : 0)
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
        let s = Shared()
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
