import Foundation
import Platform

/// Proof that the exploring engine works with this toolchain.
///
/// The engine relies on details of the runtime. A later Swift could change them in a way that still builds, and a wrong
/// verdict is worse than a sampled one.
enum EngineContract {
  static let fileName: String = "Contract.swift"

  /// Each test's name begins with its expected result.
  static let source: String = """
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

  /// Throws unless a run of `source` gave every test its expected result.
  static func require(_ outcome: ProcessOutcome) throws(ToolchainError) {
    var transcript = Transcript()
    _ = transcript.add(outcome)
    let faults = transcript.checks.compactMap { check -> String? in
      let record = check.explorations.first?.record
      let result = record?.failure ?? (record?.exhaustive == true ? "proved" : "nothing")
      return check.hasEnded && check.name.hasPrefix(result) ? nil : "The test \(check.name) gave: \(result)."
    }
    guard !faults.isEmpty || transcript.checks.count != source.ranges(of: "@Test").count else { return }
    let output = faults.isEmpty ? "Its tests did not all run (\(outcome.ending))." : faults.joined(separator: "\n")
    throw .broken(task: "get right answers from the exploring engine", output: output)
  }
}
