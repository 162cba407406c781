import Curriculum
import Foundation
import Judge
import Platform
import Workspace

/// Hand-made values, so that a screen's snapshot does not depend on the compiler or the explorer.
enum Samples {
  static let path = "Exercises/02-actors/Overdraft.swift"
  static let standard = Terminal.Size(columns: 80, rows: 24)

  static func step(_ task: String, _ line: Int, _ code: String, _ event: String? = nil) -> TraceStep {
    TraceStep(task: task, isolation: "Account", file: path, line: line, code: code, event: event)
  }

  static let trace = [
    step("A", 10, "guard balance >= amount else { return }"), step("A", 11, "let fee = await fees.fee()", "suspends"),
    step("B", 10, "guard balance >= amount else { return }"), step("B", 11, "let fee = await fees.fee()", "suspends"),
    step("B", 12, "balance -= amount + fee"), step("A", 12, "balance -= amount + fee"),
  ]

  static func failure(_ kind: FailureKind = .expectation, trace: [TraceStep] = trace) -> CheckResult {
    CheckResult(
      name: "neverOverdraws", title: "the balance never goes below zero", passed: false, failure: kind, schedules: 3,
      replay: "1-abc", trace: trace, messages: ["account.balance was -62"],
      cause: "B changed `balance` while A was suspended at line 11.", file: path, line: 11, dependsOnOrder: true)
  }

  static func failed(_ check: CheckResult = failure()) -> Judgement {
    Judgement(id: "overdraft", verdict: .checksFailed, checks: [check])
  }

  static let passed = Judgement(
    id: "overdraft", verdict: .passed,
    checks: [
      CheckResult(name: "a", title: "the balance never goes below zero", passed: true, schedules: 24, exhaustive: true),
      CheckResult(name: "b", title: "every withdrawal is answered", passed: true, schedules: 2000),
    ])

  static let uncompiled = Judgement(
    id: "overdraft", verdict: .compileFailed,
    diagnostics: [
      Diagnostic(
        severity: .error, message: "actor-isolated property 'balance' can not be mutated from a nonisolated context",
        file: path, line: 17, column: 11, code: "  account.balance = 0",
        notes: [
          Diagnostic(severity: .note, message: "mutation is only permitted within the actor", file: path, line: 6)
        ]),
      Diagnostic(severity: .error, message: "a later error", file: path, line: 30),
    ])

  static let frozen = CheckResult(
    name: "keepsDrawing", title: "the screen keeps drawing", passed: false, failure: .expectation,
    messages: ["Decoding blocked the main actor."],
    timeline: [
      Span(task: "A", lane: .waiting, label: "download", startMilliseconds: 0, milliseconds: 100),
      Span(task: "A", lane: .main, label: "decode", startMilliseconds: 100, milliseconds: 200),
      Span(task: "A", lane: .pool, label: "scale", startMilliseconds: 300, milliseconds: 100),
      Span(task: "B", lane: .pool, label: "scale", startMilliseconds: 350, milliseconds: 100),
    ])

  static func course() throws -> Course { try Course.load(root: Fixture.original) }

  static func standing() throws -> Standing {
    Standing(
      entries: zip(try course().exercises, [ExerciseState.passed, .notStarted, .attempted]).map {
        .init(exercise: $0, state: $1)
      })
  }

  static func attempt() throws -> Attempt {
    let course = try course()
    return try Attempt(course: course, exercise: course.exercises[2], source: course.bytes(at: path))
  }
}

extension RandomNumberGenerator {
  /// Text made of the given pieces.
  mutating func text(from pieces: [String], upTo count: Int) -> String {
    (0..<Int.random(in: 0...count, using: &self)).map { _ in pieces.randomElement(using: &self) ?? "" }.joined()
  }
}
