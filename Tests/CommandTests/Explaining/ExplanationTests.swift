import Curriculum
import Foundation
import Judge
import TestSupport
import Testing

@testable import Reports

@Suite struct ExplanationTests {
  private func topics(in text: String) -> [String] { Diagnosis(of: [text]).causes.map(\.explanation.id) }

  @Test func pastedTextMayBeWrappedColouredOrCapitalised() {
    var random = SeededGenerator(seed: 9)
    let words = "Main actor-isolated property ‘count’ can not be mutated from a nonisolated context".split(
      separator: " ")
    for _ in 0..<100 {
      let body = words.map {
        $0 + (["\r\n", " ", "\u{A0}", "\n   ", "\u{1B}[0m "].randomElement(using: &random) ?? "")
      }
      let text = random.text(from: ["a.swift:1:2: error: "], upTo: 1) + body.joined()
      #expect(topics(in: text) == ["main-actor-state"], "\(text)")
    }
  }

  @Test func quotedSourceIsIgnoredAndAGroupOutlivesItsWording() {
    let output = """
      a.swift:1:1: error: cannot find 'x' in scope
       1 | x  // error: sending 'x' risks causing data races
      a.swift:2:1: error: words from a later compiler [#MutableGlobalVariable]
      """
    #expect(topics(in: output) == ["global-variable"])
  }

  @Test func everyExerciseThatIsNamedExists() throws {
    func exercises(in decision: Decision) -> [String] {
      if case .advice(_, let id) = decision { [id] } else { decision.answers.flatMap { exercises(in: $0.next) } }
    }
    let known = try Course.load(root: Project.root).exercises.map(\.id)
    let named = Explanation.all.compactMap(\.lesson) + Explanation.all.flatMap(\.fixes).flatMap(\.suits)
    #expect(Set(named + exercises(in: .guides)).subtracting(known) == [])
  }

  @Test func anExerciseIsOfferedOnlyTheFixesThatServeItsGoal() throws {
    let message = "main actor-isolated property 'cache' can not be mutated from a nonisolated context"
    let explanation = try #require(Explanation.matching(Diagnostic(severity: .error, message: message)))
    func advice(_ exercise: String?) -> [Bool] {
      let text = explanation.lines(width: 200, within: exercise).text
      return ["add `@MainActor`", "If it must run elsewhere", "explain main-actor-state"].map(text.contains)
    }
    #expect(advice("cache-in-caller") == [false, true, false])
    #expect(advice("default-isolation") == [true, false, false])
    #expect(advice("decode-off-main") == [false, false, true])
    #expect(!explanation.lines(width: 80, within: "cache-in-caller").text.contains("default-isolation"))
    #expect(advice(nil) == [true, true, false])
  }

  @Test func everyStarterThatDoesNotCompileHasAFixThatSuitsIt() throws {
    let broken = try Course.load(root: Project.root).exercises.filter { $0.starter?.verdict == "compileFailed" }
    #expect(Set(broken.map(\.id)).subtracting(Explanation.all.flatMap(\.fixes).flatMap(\.suits)) == [])
  }

  /// Each file's first lines are what it should come to. The rest is a log in one tool's layout.
  @Test(arguments: try FileManager.default.contentsOfDirectory(atPath: CodeSample.folder.path + "/Logs").sorted())
  func readsALog(name: String) throws {
    let lines = PlainText.lines(of: PlainText.decode(try PlainText.bytes(at: "Logs/\(name)", in: CodeSample.folder)))
    let log = lines.drop { $0.hasPrefix("= ") }.joined(separator: "\n")
    let found = Diagnosis(of: [log]).causes.flatMap { cause in
      cause.sightings.map {
        ["=", cause.explanation.id, "\($0.count)", $0.place?.description, $0.function].compactMap(\.self)
          .joined(separator: " ")
      }
    }
    #expect(found == Array(lines.prefix { $0.hasPrefix("= ") }))
  }

  @Test func countsAndPlacesSurviveOrderRepeatsAndNoise() {
    var random = SeededGenerator(seed: 14)
    let messages = [
      "global-variable": "var 'n' is not concurrency-safe because it is nonisolated global shared mutable state",
      "missing-await": "expression is 'async' but is not marked with 'await'",
      "sending-value": "sending 'x' risks causing data races [#SendingRisksDataRace]",
    ].sorted { $0.key < $1.key }
    let noise = [
      "[3/9] Compiling App A.swift", "", " 7 | // error: sending 'y' risks causing data races", "\u{0}é:1: |",
    ]
    for _ in 0..<50 {
      var (lines, expected) = (noise, [String: Set<String>]())
      for _ in 0..<Int.random(in: 1...20, using: &random) {
        let (topic, message) = messages[Int.random(in: 0..<3, using: &random)]
        let file = ["/My App/A.swift", "Sources/É.swift", #"C:\App\B.swift"#][Int.random(in: 0..<3, using: &random)]
        let place = "\(file):\(Int.random(in: 1...4, using: &random)):2"
        expected[topic, default: []].insert(place)
        lines.append(random.text(from: ["2026-01-31T09:00:00.0000000Z "], upTo: 1) + "\(place): warning: \(message)")
      }
      let causes = Diagnosis(of: [lines.shuffled(using: &random).joined(separator: "\n")]).causes
      #expect(causes.map(\.count) == expected.values.map(\.count).sorted(by: >), "\(lines)")
      for cause in causes {
        #expect(Set(cause.sightings.compactMap(\.place?.description)) == expected[cause.explanation.id], "\(lines)")
      }
    }
  }

  @Test func anyTextCanBeReadAndIsPrintedAsText() {
    var random = SeededGenerator(seed: 15)
    let pieces = [
      "\n", " ", ":", "1", "0x1", "#", "|", "`", "(", "+0x", " in ", " at ", "a.swift", "error: ", "note: ", "[#", "]",
      "\u{1B}", "[", "Thread 1 crashed", "_dispatch_assert_queue_fail", "loses global actor", "{", "é", "\u{9B}",
    ]
    for _ in 0..<300 {
      let text = Diagnosis(of: [random.text(from: pieces, upTo: 40)]).lines(width: 80, inFull: true).text
      #expect(!text.unicodeScalars.contains { $0 == "\u{1B}" || $0 == "\u{9B}" })
    }
  }

  @Test func theGuidesPageEqualsTheData() async throws {
    let page = try String(contentsOf: Project.root.appendingPathComponent("docs/decisions.md"), encoding: .utf8)
    let printed = try await Run.awaitlings(["decide", "--markdown"], in: Project.root).output
    #expect(page == printed, "Run `swift run awaitlings decide --markdown > docs/decisions.md`.")
  }
}
