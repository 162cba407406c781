import Foundation
import InterleavingWire
import Testing

@testable import Exploration
@testable import Judge

/// AWAITLINGS_SOUNDNESS_BATCHES=N checks N batches of programs in place of two.
@Suite(.serialized, .enabled(if: explores)) struct SoundnessTests {
  static let batchSize = 24
  static let batches = ProcessInfo.processInfo.environment["AWAITLINGS_SOUNDNESS_BATCHES"].flatMap(Int.init) ?? 2

  @Test(arguments: 0..<batches) func reductionLosesNothingAndRealRunsAreAmongTheSchedules(batch: Int) async throws {
    let seeds = (0..<Self.batchSize).map { batch * Self.batchSize + $0 }
    let text = GeneratedProgram.prelude + seeds.map { GeneratedProgram(seed: $0).source }.joined()
    let judge = try await Judge.real()
    let build = try await judge.builder.keptBuild(
      of: CompilationUnit(sources: [SourceFile("Programs.swift", text)], profile: .plain))
    guard case .built(let program) = build else {
      Issue.record("The programs do not compile: \(build.failure?.diagnostics.first { $0.severity == .error } as Any)")
      return
    }

    func search(_ kind: Request.Strategy) async throws -> [String: (outcomes: Set<String>, isComplete: Bool)] {
      let request = Request(goal: .outcomes, strategy: kind, budget: 150_000)
      let checks = try await judge.explorer.transcript(of: program, request).checks
      return try Dictionary(
        uniqueKeysWithValues: checks.map { check in
          let report = try #require(check.reports.last, "\(check.name) has no result from \(kind)")
          let outcomes = try #require(report.outcomes, "\(check.name) failed in \(kind)")
          return (check.name, (Set(outcomes.map(\.text)), report.isExhaustive))
        })
    }
    let (reduced, unreduced, real) = try await (search(.reduced), search(.unreduced), search(.realRuntime))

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
