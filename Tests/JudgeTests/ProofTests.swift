import Foundation
import Platform
import Testing

@testable import Judge

/// A pass needs positive proof. These take one piece of it away at a time.
@Suite struct ProofTests {
  private static let id = "Exercise.a()/Checks.swift:1:1"
  private static let whole = [
    #"{"kind":"test","payload":{"id":"\#(id)","kind":"function","name":"a()"}}"#,
    event("runStarted"), event("testStarted", id), event("testEnded", id), event("runEnded"),
  ]

  private static func event(_ kind: String, _ test: String? = nil, _ more: String = "") -> String {
    #"{"kind":"event","payload":{"kind":"\#(kind)"\#(test.map { #","testID":"\#($0)""# } ?? "")\#(more)}}"#
  }

  private static func exploration(_ fields: String) -> String {
    #"{"kind":"exploration","payload":{"schedules":7,"exhaustive":true\#(fields)}}"#
  }

  private func judgement(_ lines: [String], ending: ProcessOutcome.Ending = .exited(0)) async throws -> Judgement {
    let judge = try await Judge.real()
    let build = try await judge.startBuild(CompilationUnit(Sample.attempt("")), library: judge.builder.library())
    var transcript = Transcript()
    _ = transcript.add(ProcessOutcome(ending: ending, records: Array(lines.joined(separator: "\n").utf8)))
    return await judge.assessment(of: Program(build: build, warnings: [])).judgement(id: "a", from: transcript)
  }

  private func during(_ lines: String...) -> [String] { Self.whole[..<3] + lines + Self.whole[3...] }

  @Test func wholeProofPasses() async throws {
    let warning = Self.event("issueRecorded", Self.id, #","issue":{"isFailure":false}"#)
    let result = try await judgement(during(#"{"kind":"novel","payload":1}"#, warning, Self.exploration("")))
    #expect(result.verdict == .passed && result.checks.map(\.schedules) == [7] && result.checks[0].exhaustive)
  }

  @Test(arguments: [0, 2, 3, 4]) func missingRecordIsIncomplete(index: Int) async throws {
    var lines = Self.whole
    lines.remove(at: index)
    #expect(try await judgement(lines).verdict == .incomplete)
  }

  @Test func otherGapsAreIncomplete() async throws {
    for lines in [[], during("{damaged"), during(Self.event("testCancelled", Self.id)), Self.whole + Self.whole] {
      #expect(try await judgement(lines).verdict == .incomplete)
    }
    #expect(
      try await judgement([Self.whole[0], Self.event("testSkipped", Self.id), Self.whole[4]]).verdict == .incomplete)
    #expect(try await judgement(Self.whole, ending: .exited(1)).verdict == .incomplete)
  }

  @Test func issueWithNoTestStillFails() async throws {
    let issue = Self.event("issueRecorded", nil, #","issue":{"isFailure":true}"#)
    #expect(try await judgement(during(issue)).checks.map(\.failure) == [.expectation])
    #expect(try await judgement(Self.whole + [issue]).verdict == .checksFailed)
  }

  @Test(arguments: [
    ("stuck", Verdict.checksFailed), ("dataRace", .checksFailed), ("novel", .checksFailed), ("crash", .crashed),
    ("endlessLoop", .limitExceeded),
  ]) func engineFailureNeedsNoIssue(kind: String, verdict: Verdict) async throws {
    #expect(try await judgement(during(Self.exploration(#","failure":"\#(kind)""#))).verdict == verdict)
  }

  @Test func needingTheExplorerIsIncomplete() async throws {
    let result = try await judgement(during(Self.exploration(#","needsExplorer":true"#)))
    #expect(result.verdict == .incomplete && result.needsExplorer && result.explanation?.contains("Linux") == true)
  }
}
