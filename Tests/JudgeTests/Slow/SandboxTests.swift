import Foundation
import TestSupport
import Testing

@testable import Judge
@testable import Toolchains

@Suite(.serialized, .enabled("needs bubblewrap") { await Judge.sandboxProblem() == nil }) struct SandboxTests {
  private func judge() async throws -> Judge {
    var options = Options.fresh()
    (options.sandbox, options.reusesVerdicts) = (true, true)
    return try await Judge.real(options)
  }

  @Test func confinedCodeReachesNoFileAndChangesNoCache() async throws {
    let folder = try TemporaryFolder()
    try folder.write("private", to: "grades.txt")
    let judge = try await judge()
    let library = try await judge.libraries.library()
    let standIns = try #require(library.standInFolder)
    let source = """
      import Foundation
      import Observation
      import Synchronization
      @Observable final class Model { var count = 0 }
      func answer() async -> Int {
        let files = FileManager.default
        let beside = URL(fileURLWithPath: CommandLine.arguments[0]).deletingLastPathComponent().path
        let seen = ["\(folder.url.path)/grades.txt", beside + "/Checks.swift"].filter(files.fileExists)
        let written = ["\(standIns.path)", "\(folder.url.path)"].filter { mkdir($0 + "/mark", 0o700) == 0 }
        print(seen + written)
        return 42
      }
      let unseen\(UInt64.random(in: 0 ... .max)) = 0
      """
    let attempt = Sample.attempt(source)
    let result = try await judge.judge(attempt)
    #expect(result.verdict == .passed && result.output == "[]\n")
    #expect(judge.cache.sealedFolder(.checks, judge.checksKey(CompilationUnit(attempt), library: library)) == nil)
  }

  /// Clang has this module, and nothing ever builds it into the cache, which the sandbox cannot write to.
  @Test func anImportThatCannotLoadIsAVerdict() async throws {
    let result = try await judge().judge(Sample.attempt("import _Builtin_intrinsics\n" + Sample.right))
    #expect(result.verdict == .compileFailed && result.explanation?.contains("import") == true)
  }

  /// Thread ids are small in the sandbox, and a `Mutex` swaps its thread's id as these tests swap small numbers.
  @Test(.enabled(if: explores)) func aSmallNumberIsNotTakenForAMutex() async throws {
    let file = try CaseTests().source("small-number-compare-exchange.swift")
    let checks = try await judge().explore([file], profile: .plain, filter: nil, replay: nil).checks
    #expect(checks.map(\.passed) == [false, true, true])
  }

  @Test func verdictsAreTheSameInside() async throws {
    let judge = try await judge()
    let trap = try await judge.judge(Sample.attempt(Sample.running("precondition(Int(\"1\") == 2)")))
    #expect(trap.verdict == .crashed && trap.checks.map(\.passed) == [false, true] && trap.checks[0].line == 2)
    let flood = Sample.running("while true { print(String(repeating: \"x\", count: 9999)) }")
    #expect(try await judge.judge(Sample.attempt(flood)).verdict == .limitExceeded)
  }
}
