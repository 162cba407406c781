import TestSupport
import Testing

@testable import Judge

/// However one test ends, the next gets its own verdict.
@Suite(.serialized) struct IndependenceTests {
  private static let tests = """
    import Foundation
    import Interleaving
    import Testing

    let lock = NSLock()
    func takeTheLock() { lock.withLock {} }
    func blockMain() { lock.withLock { DispatchQueue.main.sync(execute: takeTheLock) } }

    @Test(.everySchedule) func asksForTooMuch() { _ = Array(repeating: 1, count: 1 << 40) }
    @Test(.everySchedule) func soundsLikeIt() { fatalError("Could not allocate memory: failed to allocate a seat") }
    @Test(.everySchedule) func floods() { while true { print(String(repeating: "x", count: 9999)) } }
    @Test(.everySchedule) func blocksMain() async {
      await withCheckedContinuation { done in DispatchQueue.global().async { blockMain(); done.resume() } }
    }
    @Test(.everySchedule) @MainActor func needsBoth() { takeTheLock() }
    """

  @Test(arguments: explores ? [Engine.exploring, .portable] : [.portable])
  func noEndingSpoilsALaterTest(engine: Engine) async throws {
    let judge = try await Judge.real(.fresh(adding: ["AWAITLINGS_ENGINE": engine.rawValue]))
    let checks = try await judge.explore([SourceFile("A.swift", Self.tests)], profile: .plain, filter: nil, replay: nil)
      .checks
    try #require(checks.map(\.passed) == [false, false, false, false, true])
    #expect(checks[0].messages == ["used too much memory"] && checks[2].messages == ["printed too much"])
    #expect(checks[1].failure == .crash && checks[1].messages.first?.hasSuffix("a seat") == true)
  }
}
