import Authoring
import Curriculum
import Foundation
import Judge
import Reports
import TestSupport
import Testing

/// Public calls of version 1.0.0 that the runner itself does not make, so that nothing else would miss them.
@Suite struct ReleasedCallsTests {
  @Test func outputIsMatchedAndExplained() {
    let message = "sending 'cart' risks causing data races"
    let matches = Explanation.matches(in: "A.swift:3:5: error: \(message)\nA.swift:9:5: error: \(message)")
    #expect(matches.map(\.message) == [message])
    let exercises: [String] = matches.map(\.explanation.exercise)
    #expect(exercises.allSatisfy { !$0.isEmpty })
    #expect(Explanation.lines(for: matches, width: 80).contains { $0.text == "│ \(message)" })
    let narrow = Explanation.lines(for: matches, width: 24).map(\.text).filter { $0.hasPrefix("│ ") }
    #expect(narrow.map { $0.dropFirst(2) }.joined(separator: " ") == message)
    #expect(Explanation.matches(in: "global-variable").map(\.explanation.id) == ["global-variable"])
  }

  @Test func aGameHasAPrompt() {
    let check = CheckResult(name: "a", title: "a", passed: false)
    let option = TraceStep(task: "T1", isolation: "MainActor", file: "A.swift", line: 1, code: "go()")
    let report = PlayReport(PlayState(trace: [], options: [option, option], outcome: nil), of: check, width: 80)
    #expect(report.prompt(selected: 0).count == 3)
  }

  @Test(.slow) func anExplorationIsTimed() async throws {
    let library = try LibrarySources(root: Project.root)
    _ = try Benchmark(course: Course.load(root: Project.root), exercises: [], library: library, rounds: 1, probe: nil)
    let judge = try await Judge(library: library)
    func schedules(_ text: String) async throws -> Int? {
      try await judge.timeExploring(SourceFile(path: "A.swift", bytes: Array(text.utf8)), budget: 1000)?.schedules
    }
    #expect(try await schedules("import Interleaving\nimport Testing\n@Test(.everySchedule) func a() {}") ?? 0 > 0)
    #expect(try await schedules("func") == nil)
  }
}
