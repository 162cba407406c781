import Foundation
import TestSupport
import Testing

@testable import Curriculum

@Suite struct LoadingTests {
  static let metadata = "Lessons/01-one/a/exercise.json"

  @Test func modulesAreInNumericOrderAndOtherFoldersAreIgnored() throws {
    let sample = SampleCourse(
      items: [.init("late", module: "10-late"), .init("early", module: "9-early")], extra: ["Lessons/notes/x.md": ""])
    let folder = try sample.installed()
    #expect(try Course.load(root: folder.url).exercises.map(\.id) == ["early", "late"])
  }

  @Test(arguments: [
    ("{\n\"version\": 1,\n\"title\": \"T\",\n}", 3, "no comma before '}'"),
    ("{\n\"version\": 1\n\"title\": \"T\"}", 3, "expected ',' or '}'"),
    ("{\"version\": 1,\n// note\n}", 2, "JSON has no comments"),
    ("{\"version\": 1,\n“title”: 1}", 2, "straight double quotes"),
    ("{\"version\": 1,\n\"profile\": app}", 2, "Text needs double quotes"),
    ("{\"version\": 1,\n\"version\": 1}", 2, "given twice"),
    ("{\"version\": 2}", 1, "Use a newer awaitlings"),
    ("{\"version\": 1,\n\n\"alow\": []}", 3, "Did you mean 'allow'?"),
    ("{\"version\": 1,\n\"profile\": \"libary\"}", 2, "Did you mean 'library'?"),
    ("{\"version\": 1, \"profile\": \"app\",\n\"allow\": [\"underscored\"]}", 2, "must be one of"),
    ("{\"version\": 1, \"profile\": \"app\", \"title\": \"T\",\n\"file\": \"../X.swift\"}", 2, "must look like"),
    ("{\"version\": 1, \"profile\": \"app\", \"title\": 4}", 1, "\"title\" must be text"),
    ("{\"version\": 1, \"profile\": \"app\"}", 1, "needs a \"title\""),
    ("", 1, "empty"),
  ])
  func aMistakeIsReportedAtItsLine(text: String, line: Int, cause: String) throws {
    var files = try SampleCourse().files()
    files[Self.metadata] = Array(text.utf8)
    let problem = try #require(throws: FileProblem.self) { try Course.load(files: files, root: Project.root) }
    #expect(problem.file == Self.metadata)
    #expect(problem.line == line)
    #expect(problem.cause.contains(cause))
  }

  @Test func idsAndFilesAreUnique() throws {
    for items: [SampleCourse.Item] in [
      [.init("a"), .init("a", module: "02")], [.init("a"), .init("b", file: "a.swift")],
    ] {
      let problem = #expect(throws: FileProblem.self) { try SampleCourse(items: items).edition() }
      #expect(problem?.cause.contains("already") == true)
    }
  }

  @Test func aSurveyKeepsWhatLoads() throws {
    let folder = try SampleCourse().installed()
    try folder.write("{", to: Self.metadata)
    let (course, problems) = Course.survey(root: folder.url)
    #expect(course.exercises.map(\.id) == ["b", "c"])
    #expect(problems.map(\.file) == [Self.metadata])
  }

  @Test func anUnknownIDGetsSuggestions() throws {
    let course = try SampleCourse(items: [.init("reentrancy"), .init("first-actor")]).edition().course
    #expect(
      #expect(throws: UnknownExercise.self) { try course.exercise(named: "rentrancy") }?.suggestions == ["reentrancy"])
    #expect(
      #expect(throws: UnknownExercise.self) { try course.exercise(named: "actor") }?.suggestions == ["first-actor"])
    #expect(#expect(throws: UnknownExercise.self) { try course.exercise(named: "zebra") }?.suggestions == [])
    #expect(try course.exercise(named: "Exercises/01-one/REENTRANCY.swift").id == "reentrancy")
  }

  @Test func everyWayOfSavingTextReadsTheSame() {
    let text = "é 🧵\n\nlast\n"
    let windows = text.replacing("\n", with: "\r\n")
    let little: [UInt8] = windows.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }
    let big: [UInt8] = windows.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] }
    for bytes in [Array("\u{FEFF}\(windows)".utf8), [0xFF, 0xFE] + little, [0xFE, 0xFF] + big] {
      #expect(PlainText.decode(bytes) == text)
    }
    #expect(PlainText.decode(Array("a\rb".utf8)) == "a\nb")
  }

  @Test func anyStarterSurvivesBeingStored() throws {
    var random = SeededGenerator(seed: 1)
    let pieces = ["\"", "\\", "\n", "\t", "\u{1}", "é", "e\u{301}", "🧵", "/", "a", " ", "\\u0041", "\u{2028}"]
    for _ in 0..<200 {
      let text = (0..<Int.random(in: 0...20, using: &random)).compactMap { _ in pieces.randomElement(using: &random) }
      var starters = Starters()
      starters["x"] = Array(text.joined().utf8)
      #expect(try Starters(bytes: starters.encoded())["x"] == Array(text.joined().utf8))
    }
  }

  @Test func theParserAcceptsAllThatFoundationDoesAndPlacesEveryError() {
    var random = SeededGenerator(seed: 2)
    let valid = Array("{\"a\": [1, -2.5e3, true, null],\n\"b\": {\"c\": \"x\\n\\ud83e\\uddf5\"}}".utf8)
    for _ in 0..<2000 {
      var bytes = valid
      bytes[Int.random(in: bytes.indices, using: &random)] = valid.randomElement(using: &random)!
      var parser = JSONParser(text: PlainText.decode(bytes), file: "f")
      do {
        _ = try parser.document()
      } catch {
        #expect((1...3).contains(error.line ?? 0))
        // Foundation lets a trailing comma or a repeated key through.
        if !error.cause.contains("no comma"), !error.cause.contains("twice") {
          #expect((try? JSONSerialization.jsonObject(with: Data(bytes))) == nil, "\(PlainText.decode(bytes))")
        }
      }
    }
  }

  @Test func aStarterThatIsStoredTwiceIsRefused() {
    let text = "{\"version\": 1, \"starters\": {\"a\": [],\n\"a\": []}}"
    #expect(#expect(throws: FileProblem.self) { try Starters(bytes: Array(text.utf8)) }?.line == 2)
  }

  @Test func deepNestingIsAnErrorAndNotACrash() {
    #expect(throws: FileProblem.self) { try Starters(bytes: Array(repeating: UInt8(ascii: "["), count: 100_000)) }
  }
}
