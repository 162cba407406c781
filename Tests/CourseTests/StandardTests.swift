import Curriculum
import Judge
import TestSupport
import Testing

@testable import Authoring

/// The verifier's rules, on judgements that are given and so need no compiler.
@Suite struct StandardTests {
  static let overdraft = Judgement(
    id: "x", verdict: .checksFailed,
    checks: [
      CheckResult(name: "holds", title: "holds", passed: true, messages: ["quiet"]),
      CheckResult(name: "breaks", title: "breaks", passed: false, failure: .stuck, messages: ["it never\nresumed"]),
    ])
  static let race = Diagnostic(severity: .error, message: "sending 'x' risks causing data races", group: "Sending")

  func parse(_ text: String) -> (snippets: [Snippet], findings: [Defect]) {
    Snippet.parse(text, file: "f", profile: .app)
  }

  @Test(arguments: [
    (ExpectedFailure(verdict: "checksFailed", check: "breaks", failure: "stuck", says: "never resumed"), true),
    (ExpectedFailure(verdict: "crashed"), false),
    (ExpectedFailure(verdict: "checksFailed", check: "holds"), false),
    (ExpectedFailure(verdict: "checksFailed", check: "break"), false),
    (ExpectedFailure(verdict: "checksFailed", failure: "expectation"), false),
    (ExpectedFailure(verdict: "checksFailed", says: "quiet"), false),
    (ExpectedFailure(verdict: "checksFailed", diagnostic: "Sending"), false),
  ])
  func everyDeclaredFieldIsCompared(expected: ExpectedFailure, matches: Bool) {
    #expect((expected.mismatch(with: Self.overdraft) == nil) == matches)
  }

  @Test func onlyTheFirstErrorCounts() {
    let typo = Diagnostic(severity: .error, message: "cannot find 'y' in scope")
    let expected = ExpectedFailure(verdict: "compileFailed", diagnostic: "Sending")
    #expect(
      expected.mismatch(with: Judgement(id: "x", verdict: .compileFailed, diagnostics: [Self.race, typo])) == nil)
    #expect(
      expected.mismatch(with: Judgement(id: "x", verdict: .compileFailed, diagnostics: [typo, Self.race])) != nil)
  }

  @Test func thePortableEngineHasItsOwnStandard() throws {
    let exercise = try SampleCourse().edition().course.exercises[0]
    let attempt = Attempt(exercise: exercise, source: SourceFile(path: "", bytes: []), checks: [])
    let unjudged = Judgement(id: "x", verdict: .incomplete, engine: .portable, needsExplorer: true)
    let starter = Trial.fails(attempt, file: "f", as: ExpectedFailure(verdict: "checksFailed"))
    #expect(starter.findings(given: unjudged).isEmpty)
    #expect(starter.findings(given: Judgement(id: "x", verdict: .passed, engine: .portable)).count == 1)
    #expect(Trial.passes(attempt, file: "f").findings(given: unjudged).isEmpty)
    #expect(Trial.passes(attempt, file: "f").findings(given: Judgement(id: "x", verdict: .incomplete)).count == 1)
    let results = (1...9).map { Verification(name: "e\($0)", needsExplorer: true) }
    #expect(Verifier.shortfall(in: results.dropLast(), of: 100) == nil)
    #expect(Verifier.shortfall(in: results, of: 100) != nil)
  }

  @Test func fenceWordsChooseTheKindTheProfileAndWhatIsContinued() {
    let (snippets, findings) = parse(
      "```swift\nA\n```\n```swift error continued nonsending\nB\n```\n```swift continued library\nC\n```")
    #expect(findings.isEmpty)
    #expect(snippets.map(\.code) == ["A", "A\nB", "A\nC"])
    #expect(snippets.map(\.kind) == [.compiles, .error, .compiles])
    #expect(
      snippets.map(\.profile) == [.app, .library(nonsendingByDefault: true), .library(nonsendingByDefault: false)])
  }

  @Test func whatContinuesAQuestionCanShowToo() {
    #expect(parse("```swift run\nA\n```\n```swift continued\nB\n```").snippets.last?.code == "A\nimport StandIns\nB")
  }

  @Test(arguments: [
    "```\nx\n```", "```swift eror\nx\n```", "```swift continued\nx\n```", "```swift run\nx\n```", "```output\nx\n```",
    "```diagnostic\nx\n```", "```swift run error\nx\n```", "```swift uncompiled\nx\n```\n```diagnostic\nx\n```",
  ])
  func noFenceEscapesChecking(text: String) {
    #expect(parse(text).findings.count == 1)
  }

  @Test func quotationsAreComparedWithTheRealThing() {
    func snippet(quoting text: String) -> Snippet {
      parse("```swift error\nx\n```\n```diagnostic\n\(text)\n```").snippets[0]
    }
    #expect(
      snippet(quoting: "error: sending 'x' risks\n  causing data races [#Sending]").findings(given: [Self.race]).isEmpty
    )
    #expect(snippet(quoting: "sending 'y' risks").findings(given: [Self.race]).count == 1)
    #expect(snippet(quoting: "sending").findings(given: [Diagnostic]()).count == 1)
    let typo = Diagnostic(severity: .error, message: "cannot find 'y' in scope")
    #expect(snippet(quoting: "sending").findings(given: [Self.race, typo]).count == 1)

    let question = parse("```swift run\nx\n```\n```output\nb, a\na, b\n```").snippets[0]
    #expect(question.findings(given: ["a, b", "b, a"]).isEmpty)
    #expect(question.findings(given: ["a, b"]).first?.details.last == "never happens: b, a")
    #expect(question.findings(given: ["a, b", "b, a", "(stuck)"]).count == 1)
  }

  @Test(arguments: [(149, 1), (150, 0), (900, 0), (901, 1)])
  func aLessonsLengthLeavesOutItsCode(words: Int, findings: Int) {
    let text = String(repeating: "word — ", count: words - 1) + "[link](https://swift.org)\n```swift\nlet a = b\n```"
    #expect(Prose.findings(inLesson: text, file: "f").count == findings)
  }

  @Test func eachRunOfChangedCodeIsOneMutant() {
    let starter = "// TODO\nlet a = 1\nkeep()\ngone()\nkeep(\"//\")\nsame() // old\n"
    let solution = "// Why\nlet a = 2\n\nkeep()\nkeep(\"//\")\n  same() // new\nadded()\n"
    let mutants = Mutant.all(starter: starter, solution: solution)
    #expect(mutants.map(\.change) == [["- let a = 1", "+ let a = 2"], ["- gone()"], ["+ added()"]])
    #expect(mutants[1].text == "// Why\nlet a = 2\n\nkeep()\ngone()\nkeep(\"//\")\n  same() // new\nadded()\n")
    #expect(Mutant.all(starter: "f(a,\n  b)", solution: "f(a, b)").isEmpty)
    #expect(Mutant.all(starter: "a\nb\nc\n", solution: "b\nc\na\n").map(\.text) == ["a\nb\nc\n"])
  }

  @Test func aMutantIsNearerToTheStarterByItsChange() {
    var random = SeededGenerator(seed: 5)
    func lines(_ text: String) -> [String] { text.split(separator: "\n").map(String.init) }
    for _ in 0..<200 {
      let texts = (0..<2).map { _ in (10..<22).filter { _ in Bool.random(using: &random) }.map { "f\($0)()\n" }.joined()
      }
      let distance = lines(texts[1]).difference(from: lines(texts[0])).count
      let mutants = Mutant.all(starter: texts[0], solution: texts[1])
      #expect(mutants.map(\.change.count).reduce(0, +) == distance)
      for mutant in mutants {
        #expect(lines(mutant.text).difference(from: lines(texts[0])).count == distance - mutant.change.count)
      }
    }
  }

  @Test func aBrokenExerciseElsewhereIsLeftOut() throws {
    let folder = try SampleCourse().installed()
    try folder.write("{", to: "Lessons/01-one/a/exercise.json")
    for names in [["b"], ["02-two"], ["02", "two/"]] {
      #expect(try Selection(root: folder.url, names: names).problems.isEmpty)
    }
    for names in [[], ["a"], ["01-one"]] { #expect(try Selection(root: folder.url, names: names).problems.count == 1) }
    #expect(throws: UnknownExercise.self) { try Selection(root: folder.url, names: ["zebra"]) }
  }
}
