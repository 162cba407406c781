import Foundation
import TestSupport
import Testing

#if os(Linux)
  @Suite(.serialized) struct ReleasedReplayTests {
    static func failures() throws -> [Printed.Check] {
      try JSONDecoder().decode([Printed.Check].self, from: Data(Released.text("Replays/tokens.json").utf8))
    }

    func explore(_ arguments: String...) async throws -> Run {
      let folder = try Released.copy("Replays")
      defer { withExtendedLifetime(folder) {} }
      let run = try await Run.awaitlings(
        ["explore", "Failures.swift", "--json"] + arguments, in: folder.url,
        environment: ["AWAITLINGS_ENGINE": "exploring"])
      try #require(run.status == 1, "\(run.output)\(run.errors)")
      return run
    }

    func expectReplay(of failure: Printed.Check) async throws {
      let checks = try await explore("--replay", #require(failure.replay)).decode(Printed.self).checks
      #expect(checks.map(\.name) == [failure.name])
      #expect(checks.first?.failure == failure.failure && checks.first?.line == failure.line)
    }

    /// This one fails only in the order that its token names.
    @Test func aTokenStillNamesItsOrder() async throws {
      try await expectReplay(of: #require(Self.failures().first { $0.name == "missesTheSignal" }))
    }

    @Test(.slow, arguments: try failures()) func everyKindOfFailureReplays(failure: Printed.Check) async throws {
      try await expectReplay(of: failure)
    }

    @Test(.slow) func exploringFindsTheSameFailuresAndPrintsEveryField() async throws {
      let run = try await explore()
      #expect(try run.decode(Printed.self).checks.map(\.failure) == Self.failures().map(\.failure))
      #expect(try Released.lost("explore", among: fields(in: run.output)) == [])
    }
  }
#endif
