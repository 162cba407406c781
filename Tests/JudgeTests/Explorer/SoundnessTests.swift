import Foundation
import Testing

@testable import Judge

/// AWAITLINGS_SOUNDNESS_BATCHES=N checks N batches of programs in place of two.
@Suite(.serialized, .enabled(if: explores)) struct SoundnessTests {
  static let batchSize = 24
  static let batches = ProcessInfo.processInfo.environment["AWAITLINGS_SOUNDNESS_BATCHES"].flatMap(Int.init) ?? 2

  @Test(arguments: 0..<batches) func reductionLosesNothingAndRealRunsAreAmongTheSchedules(batch: Int) async throws {
    let seeds = (0..<Self.batchSize).map { batch * Self.batchSize + $0 }
    let text = GeneratedProgram.prelude + seeds.map { GeneratedProgram(seed: $0).source }.joined()
    let judge = try await Judge.real()
    let build = try await judge.keptBuild(
      of: CompilationUnit(sources: [SourceFile("Programs.swift", text)], profile: .plain))
    guard case .built(let program) = build else {
      Issue.record("The programs do not compile: \(build.failure?.diagnostics.prefix(2) ?? [])")
      return
    }

    func search(_ kind: String) async throws -> [String: (outcomes: Set<String>, isComplete: Bool)] {
      let environment = ["INTERLEAVING_OUTCOMES": "1", "INTERLEAVING_SEARCH": kind, "INTERLEAVING_BUDGET": "150000"]
      let checks = try await judge.transcript(of: program, filter: nil, environment: environment).checks
      return try Dictionary(
        uniqueKeysWithValues: checks.map { check in
          let exploration = try #require(check.explorations.last, "\(check.name) has no result from \(kind)")
          let outcomes = try #require(
            RecordedRun(record: exploration.line)?.outcomes, "\(check.name) failed in \(kind)")
          return (check.name, (Set(outcomes), exploration.record.exhaustive))
        })
    }
    let (reduced, unreduced, real) = try await (search("reduced"), search("unreduced"), search("real"))

    var compared = 0
    for seed in seeds {
      let (name, source) = ("program\(seed)", GeneratedProgram(seed: seed).source)
      let (ours, all, seen) = try (#require(reduced[name]), #require(unreduced[name]), #require(real[name]))
      #expect(!ours.outcomes.contains { $0.hasPrefix("(") }, "false alarm in\n\(source)")
      guard ours.isComplete else { continue }
      #expect(all.outcomes.subtracting(ours.outcomes) == [], "reduction lost an outcome of\n\(source)")
      #expect(seen.outcomes.subtracting(ours.outcomes) == [], "the real runtime did something else with\n\(source)")
      guard all.isComplete else { continue }
      #expect(ours.outcomes == all.outcomes, "reduction made up an outcome of\n\(source)")
      compared += 1
    }
    #expect(compared >= Self.batchSize / 2, "Too few programs were small enough to search in full.")
  }
}
