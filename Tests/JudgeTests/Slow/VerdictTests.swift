import Foundation
import Testing

@testable import Judge
@testable import Toolchains

/// Real builds and runs, one at a time so that they leave the machine to the other suites.
@Suite(.serialized) struct VerdictTests {
  private func judge(_ source: String, allow: Set<String> = []) async throws -> Judgement {
    try await Judge.real().judge(Sample.attempt(source, allow: allow))
  }

  @Test(arguments: [[:], ["AWAITLINGS_USE_DRIVER": "1"], ["AWAITLINGS_ENGINE": "portable"]])
  func passesAndFails(environment: [String: String]) async throws {
    let judge = try await Judge.real(.fresh(adding: environment))
    let right = try await judge.judge(Sample.attempt(Sample.running("var unused = 0; print(\"hello\")")))
    #expect(right.verdict == .passed && right.checks.map(\.name) == ["isRight", "comesAfter"])
    #expect(right.output == "hello\n" && right.diagnostics.map(\.severity) == [.warning])
    let wrong = try await judge.judge(Sample.attempt("func answer() async -> Int { 41 }"))
    #expect(wrong.verdict == .checksFailed && wrong.checks.map(\.passed) == [false, true])
    #expect(
      wrong.checks[0].title == "the answer is right" && wrong.checks[0].messages == ["Think again.", "value was 41"])
    let leaning = try await judge.judge(Sample.attempt(Sample.running("comesAfter()")))
    #expect(leaning.verdict == .compileFailed, "The learner's file must not see into the checks.")
    let shared = try await FileManager.default.contentsOfDirectory(atPath: judge.libraries.library().engineFolder.path)
    #expect(!shared.contains { $0.hasPrefix(Recipe.moduleName) }, "A build must write nothing among the libraries.")
  }

  @Test func sleepsInSeparateRunsDoNotAddUpToIdleness() async throws {
    var options = Options.fresh(adding: ["AWAITLINGS_ENGINE": "portable"])
    options.limits.idleSeconds = 3
    let attempt = Sample.attempt(Sample.running("try? await Task.sleep(for: .seconds(1.2))"), allow: ["sleep"])
    #expect(try await Judge.real(options).judge(attempt).verdict == .passed)
  }

  @Test func reportsAnErrorThatOnlyCodeGenerationFinds() async throws {
    let result = try await judge(Sample.running("class Box { var n = 0 }; let b = Box(); Task { b.n = 1 }; b.n = 2"))
    let error = try #require(result.diagnostics.first)
    #expect(result.verdict == .compileFailed && error.file == Sample.path && error.line == 2)
    #expect(error.group?.hasPrefix("Sending") == true)
  }

  @Test(arguments: [
    "import XCTest\nnonisolated final class Case: XCTestCase {}",
    "#if canImport(FoundationNetworking)\nimport FoundationNetworking\n#endif\nimport Foundation\nlet kind = URLSession.self",
  ]) func librariesWithDependenciesOfTheirOwnLoad(preamble: String) async throws {
    #expect(try await judge(preamble + "\n" + Sample.right).verdict == .passed)
  }

  @Test func aReplayTokenGivesTheSameFailure() async throws {
    let judge = try await Judge.real()
    guard try await judge.engine() == .exploring else { return }
    let tests = """
      import Interleaving
      import Testing
      actor Log { var items: [Int] = []; func add(_ item: Int) { items.append(item) } }
      @Test func other() {}
      @Suite struct Order {
        @Test(.everySchedule) func holds() async {
          let log = Log()
          await withTaskGroup { group in for n in 1...2 { group.addTask { await log.add(n) } } }
          let items = await log.items
          #expect(items == [1, 2])
        }
      }
      """
    let files = [SourceFile("Order.swift", tests)]
    let found = try #require(try await judge.explore(files, profile: .plain, filter: nil, replay: nil).checks.last)
    let token: String = try #require(found.replay)
    let again = try await judge.explore(files, profile: .plain, filter: nil, replay: token).checks
    #expect(again.map(\.name) == ["Order.holds"] && again.map(\.schedules) == [1])
    #expect(again.first?.messages == found.messages && again.first?.trace == found.trace)
  }

  @Test func rulesComeBeforeTheCompiler() async throws {
    #expect(try await judge("class A: @unchecked Sendable { nonsense }").verdict == .ruleBroken)
  }

  @Test func aChangedSignatureIsToldInTheLearnersFile() async throws {
    let result = try await judge("\nfunc answer(to question: String) async -> Int { 42 }")
    let error = try #require(result.diagnostics.first)
    #expect(result.verdict == .compileFailed && error.file == Sample.path && error.line == 2)
    #expect(error.notes.first?.message == "the checks say `let value = await answer()`")
  }

  @Test func anInstructorsChecksAreNeverQuoted() async throws {
    var attempt = Sample.attempt(Sample.right)
    attempt.checks.append(SourceFile("hidden/Checks.swift", "func probe() async { _ = await answer(secret: 1) }"))
    let result = try await Judge.real().judge(attempt)
    #expect(result.verdict == .compileFailed && !"\(result)".contains("secret: 1"))
  }

  @Test func anEntryPointOfItsOwnIsExplained() async throws {
    let result = try await judge(Sample.right + "@main struct App { static func main() {} }")
    #expect(result.verdict == .compileFailed && result.diagnostics.first?.message.contains("@main") == true)
  }

  @Test func cancellingTheChecksOwnTaskNeverPasses() async throws {
    let checks = "import Testing\n@Test func isRight() async throws { #expect(try await answer() == 42) }"
    let source =
      "func answer() async throws -> Int { withUnsafeCurrentTask { $0?.cancel() }; throw CancellationError() }"
    let result = try await Judge.real().judge(Sample.attempt(source, checks: checks, allow: ["unsafe"]))
    #expect(result.verdict == .incomplete && result.explanation?.contains("cancelled") == true)
  }

  @Test func exploreGoesOnAfterACrashAndAnExit() async throws {
    let tests = """
      import Foundation
      import Testing
      @Suite struct Group {
        @Test func traps() { fatalError("boom") }
        @Test(arguments: [1, 2]) func cases(n: Int) { #expect(n == 1) }
      }
      @Test func exits() { exit(0) }
      @Test func passes() {}
      """
    let judge = try await Judge.real()
    let files = [SourceFile("a/main.swift", tests), SourceFile("b/main.swift", "")]
    let result = try await judge.explore(files, profile: .plain, filter: nil, replay: nil)
    #expect(
      result.verdict == .crashed && result.checks.map(\.name) == ["Group.traps", "Group.cases", "exits", "passes"])
    #expect(result.checks.map(\.failure) == [.crash, .expectation, nil, nil])
    #expect(result.checks.map(\.passed) == [false, false, false, true])
    #expect(result.checks[0].line == 4 && result.checks[0].messages == ["Fatal error: boom"])
    for filter in ["exits", "no such test ("] {
      #expect(try await judge.explore(files, profile: .plain, filter: filter, replay: nil).verdict == .incomplete)
    }
    await #expect(throws: JudgeError.staleReplay) {
      try await judge.explore(files, profile: .plain, filter: nil, replay: "r1:exits:0123456789:0")
    }
  }

  @Test func aBlockedRunIsStopped() async throws {
    var options = Options.fresh()
    options.limits.idleSeconds = 2
    let file = SourceFile("A.swift", "import Foundation\nimport Testing\n@Test func waits() { sleep(900) }")
    let result = try await Judge.real(options).explore([file], profile: .plain, filter: nil, replay: nil)
    #expect(result.verdict == .limitExceeded && result.explanation?.contains("nothing running") == true)
  }

  @Test func snippetsCompileUnderTheirProfile() async throws {
    let judge = try await Judge.real()
    let snippet = SourceFile("lesson.md", "import StandIns\nvar total = 0")
    #expect(try await judge.compile(snippet, profile: .app).isEmpty)
    #expect(try await judge.compile(snippet, profile: .plain).map(\.line) == [2])
  }
}
