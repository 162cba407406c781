import Foundation
import InterleavingWire
import Platform

/// Proof that the exploring engine works with this toolchain.
///
/// The engine relies on details of the runtime. A later Swift could change them in a way that still builds, and a wrong
/// verdict is worse than a sampled one.
enum EngineContract {
  static let unit: CompilationUnit = CompilationUnit(
    sources: [SourceFile(path: "Contract.swift", bytes: Array(source.utf8))], flags: [])

  /// Its tests take milliseconds, so only an engine that hangs meets these.
  private static let limits: ProcessLimits = ProcessLimits(cpuSeconds: 20, idleSeconds: 20)

  /// How each test must fail. Any other must be proved.
  private static let failures: [String: FailureKind] = [
    "expectationOfALostUpdate()": .expectation, "dataRaceWithNoLock()": .dataRace, "stuckOnAContinuation()": .stuck,
    "expectationOfALivingObject()": .expectation,
  ]

  private static let source: String = """
    import Interleaving
    import Synchronization
    import Testing

    actor Tally {
      var count = 0
      func set(_ new: Int) { count = new }
      func add() { count += 1 }
    }

    final class Box: @unchecked Sendable {
      var count = 0
      let lock = Mutex(())
    }

    func twice(_ body: @escaping @Sendable () async -> Void) async {
      await withTaskGroup { group in for _ in 1...2 { group.addTask(operation: body) } }
    }

    @Test(.everySchedule) func expectationOfALostUpdate() async {
      let tally = Tally()
      await twice { await tally.set(tally.count + 1) }
      if await tally.count != 2 { Issue.record() }
    }

    @Test(.everySchedule) func dataRaceWithNoLock() async {
      let box = Box()
      await twice { box.count += 1 }
    }

    @Test(.everySchedule) func stuckOnAContinuation() async {
      await withUnsafeContinuation { (_: UnsafeContinuation<Void, Never>) in }
    }

    @Test(.everySchedule) func expectationOfALivingObject() async {
      weak var watched: Box?
      let task: Task<Void, Never>
      do {
        let box = Box()
        watched = box
        task = Task { box.lock.withLock { _ in } }
      }
      if watched == nil { Issue.record() }
      await task.value
    }

    @Test(.everySchedule) @MainActor func provedWhenGuarded() async throws {
      let (tally, box) = (Tally(), Box())
      await twice {
        await tally.add()
        box.lock.withLock { _ in box.count += 1 }
      }
      for _ in 1...2 { Task { box.count *= 2 } }
      try await Task.sleep(for: .seconds(3600))
      if await tally.count + box.count != 10 { Issue.record() }
    }

    """

  /// Throws unless the program built from `unit` gives every test its expected result.
  static func require(of program: Program) async throws {
    let task = "get right answers from the exploring engine"
    var results: [(test: TestRecord, report: SearchReport)] = []
    // The engine may end its process after a test that fails.
    while results.count < source.ranges(of: "@Test").count {
      let outcome = try await program.run(Request(skipped: results.map(\.test.id)), limits: limits, sandbox: nil)
      let settled = settledTests(in: outcome)
      guard !settled.isEmpty else {
        throw ToolchainError.broken(task: task, output: "Its tests did not all run (\(outcome.ending)).")
      }
      results += settled
    }
    let faults = results.compactMap { test, report -> String? in
      let failure = report.failure?.kind
      if failure == failures[test.name], failure != nil || report.isExhaustive { return nil }
      let result = failure?.rawValue ?? (report.isExhaustive ? "proved" : "nothing")
      return "The test \(test.name.dropLast(2)) gave: \(result)."
    }
    guard faults.isEmpty else { throw ToolchainError.broken(task: task, output: faults.joined(separator: "\n")) }
  }

  /// The tests that had a report and then came to an orderly end.
  private static func settledTests(in outcome: ProcessOutcome) -> [(test: TestRecord, report: SearchReport)] {
    var tests: [TestRecord] = []
    var settled: [(test: TestRecord, report: SearchReport)] = []
    var running: TestRecord?
    var report: SearchReport?
    for record in outcome.wireRecords {
      switch record {
      case .test(let test): tests.append(test)
      case .event(let event) where event.kind == .testStarted: running = tests.first { $0.id == event.testID }
      case .message(.report(let sent)): report = sent
      case .event(let event) where event.kind == .testEnded: fallthrough
      case .message(.restart):
        if let running, let report { settled.append((running, report)) }
        (running, report) = (nil, nil)
      default: break
      }
    }
    return settled
  }
}
