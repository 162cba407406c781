import Foundation
import TestSupport
import Testing

@testable import Judge
@testable import Toolchains

@Suite(.slow, .enabled(if: explores)) struct FallbackTests {
  /// As with a later Swift: the engine builds, but no longer hears of accesses to memory.
  @Test func anEngineThatGivesWrongAnswersIsNotUsed() async throws {
    var files = try LibrarySources(root: Project.root).files
    let path = "Sources/InterleavingHooks/Primitives/Variables.c"
    let hooks = String(decoding: try #require(files[path]), as: UTF8.self)
    files[path] = Array(hooks.replacing("if (hooked &&", with: "if (false &&").utf8)
    let cache = try TemporaryFolder()
    let judge = try await Judge(
      library: LibrarySources(files: files), options: .fresh(adding: ["AWAITLINGS_CACHE": cache.url.path]))

    #expect(try await judge.engine() == .portable)
    #expect(judge.libraries.fallbackReason == "The test dataRaceWithNoLock gave: proved.")
    #expect(try await judge.judge(Sample.attempt(Sample.right)).verdict == .passed)
    #expect(try await judge.judge(Sample.attempt("func answer() async -> Int { 0 }")).verdict == .checksFailed)
    withExtendedLifetime(cache) {}
  }
}
