import Curriculum
import Exploration
import TestSupport
import Testing

@testable import Judge

@Suite(.slow) struct ScenarioTests {
  func checks(_ filter: String, engine: String? = nil) async throws -> [String: CheckResult] {
    let judge = try await Judge.real(.fresh(adding: engine.map { ["AWAITLINGS_ENGINE": $0] } ?? [:]))
    let judgement = try await judge.explore(
      [CaseTests().source("scenarios.swift")], profile: .plain, filter: filter, replay: nil)
    return Dictionary(uniqueKeysWithValues: judgement.checks.map { ($0.name, $0) })
  }

  @Test(.enabled(if: explores)) func theSmallestFailureIsToldInWordsAndReplays() async throws {
    let checks = try await checks("broken")
    let stories = [
      "brokenKeepsFailures": "A caller asks for Oslo. The download fails. Afterwards, a new caller asks for Oslo.",
      "brokenCancelsForAll": "Two callers ask for Oslo. The first caller is cancelled.",
      "brokenStuckThirdCaller": "Three callers ask for Oslo. The download succeeds.",
      "brokenLeavesATask": "A caller asks for Oslo. The download succeeds. Afterwards, a new caller asks for Oslo.",
      "brokenCounter": "Two callers take a number at the same moment.",
      "brokenAfterAFailedSave": "A caller saves. The first save fails. Afterwards, a new caller saves.",
    ]
    #expect(checks.compactMapValues(\.scenario).filter { $0.key != "brokenInACrowd" } == stories)
    #expect(checks["brokenInACrowd"]?.failure == .crash && checks["brokenInACrowd"]?.scenario != nil)
    #expect(stories.keys.filter { checks[$0]?.dependsOnOrder == true } == ["brokenCounter"])
    #expect(checks["brokenCounter"]?.messages.first?.contains("take a number → 2 (not 1)") == true)
    #expect(checks["brokenLeavesATask"]?.messages == ["Everything has been released, and 2 tasks are still running."])
    for name in stories.keys + ["brokenInACrowd"] {
      let again = try await CaseTests().check(name, in: "scenarios.swift", replay: checks[name]?.replay)
      #expect(again.scenario == checks[name]?.scenario && again.trace == checks[name]?.trace && again.schedules == 1)
    }
  }

  @Test func thePortableEngineSamplesScenarios() async throws {
    let checks = try await checks("fixedCache|brokenKeeps|brokenCancels", engine: "portable")
    let fixed = try #require(checks["fixedCache"])
    #expect(fixed.passed && !fixed.exhaustive && (fixed.scenarios ?? 0) > 3)
    #expect(checks["brokenKeepsFailures"]?.scenario?.contains("fails") == true)
    #expect(checks["brokenCancelsForAll"]?.scenario?.contains("is cancelled") == true)
  }

  @Test func anAnswerThatSleepsIsExploredOrLeftUnjudged() async throws {
    var attempt = Sample.attempt("func answer() async -> Int {\n  try? await Task.sleep(for: .zero)\n  return 42\n}")
    attempt.exercise = Exercise(
      id: "answer", module: "01-basics", title: "Answer", file: "Answer.swift", profile: .plain,
      allowWhenExploring: ["sleep"])
    let sampled = try await Judge.real(.fresh(adding: ["AWAITLINGS_ENGINE": "portable"])).judge(attempt)
    #expect(sampled.verdict == .incomplete && sampled.needsExplorer)
    #expect(sampled.explanation?.hasPrefix("Line 2 is allowed") == true)
    if explores { #expect(try await Judge.real().judge(attempt).verdict == .passed) }
  }
}
