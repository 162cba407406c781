import Curriculum
import Foundation
import Judge
import Synchronization
import TestSupport

@testable import Classroom

/// Three exercises in two modules, on disk. Each wants one function to return 2.
struct TinyCourse {
  static let starter = "func answer() async -> Int { 0 }\n"
  static let solution = "// The secret of the solution.\nfunc answer() async -> Int { 2 }\n"
  static let half = "func answer() async -> Int { 1 }\n"
  static let hidden = """
    import Testing

    @Test("a secret title") func secretCheck() async { #expect(await answer() < 3, "a secret message") }
    """

  let folder: TemporaryFolder
  let course: Course

  init() throws {
    folder = try TemporaryFolder()
    var starters = Starters()
    for (module, ids) in ["01-tasks": ["alpha", "beta"], "02-actors": ["first-actor"]] {
      try folder.write(#"{"version":1,"title":"M","exercises":\#(ids)}"#, to: "Lessons/\(module)/module.json")
      for id in ids {
        let file = id.split(separator: "-").map(\.capitalized).joined() + ".swift"
        let lesson = "Lessons/\(module)/\(id)"
        let files = [
          "\(lesson)/exercise.json": """
          {"version":1,"title":"T","file":"\(file)","profile":"library","starter":{"verdict":"checksFailed"},
           "wrongFixes":[{"file":"wrong/secret.swift","fails":{"verdict":"checksFailed"}}]}
          """,
          "\(lesson)/Checks.swift": """
          import Testing

          @Test("it is positive") func positive() async { #expect(await answer() > 0) }
          @Test("it is above one") func aboveOne() async { #expect(await answer() > 1) }
          """,
          "\(lesson)/lesson.md": "# T\n", "\(lesson)/hints.md": "## Notice\nA hint.\n",
          "\(lesson)/wrong/secret.swift": Self.half, "\(lesson)/right/secret.swift": Self.solution,
          "Exercises/\(module)/\(file)": Self.starter, "Solutions/\(module)/\(file)": Self.solution,
        ]
        for (path, text) in files { try folder.write(text, to: path) }
        starters[id] = Array(Self.starter.utf8)
      }
    }
    try folder.write(starters.encoded(), to: Starters.path)
    try folder.write(Self.hidden, to: "more/Secret.swift")
    course = try Course.load(root: folder.url)
  }

  func assignment(_ text: String = #"{"title":"Week 3","points":10,"exercises":["alpha","beta"]}"#) throws -> Assignment
  {
    try folder.write(text, to: "a.json")
    return try Assignment(contentsOf: folder.url(of: "a.json"), named: "a.json", course: course)
  }

  func submissions(_ files: [String: String], archives: [String: [UInt8]] = [:]) throws -> TemporaryFolder {
    let folder = try TemporaryFolder(named: "class")
    for (path, text) in files { try folder.write(text, to: path) }
    for (path, bytes) in archives { try folder.write(bytes, to: path) }
    return folder
  }

  func gradebook(
    _ url: URL, roster: String? = nil, assignment: Assignment? = nil, shard: Shard? = nil,
    judge: PretendJudge = PretendJudge(), output: URL? = nil
  ) async throws -> Gradebook {
    let assignment = try assignment ?? self.assignment()
    let download = try Download(at: url, named: "class", course: course)
    let students = download.students(roster: try roster.map { try Roster(Array($0.utf8), file: "r.csv") })
    var grader = try Grader(
      assignment: assignment, course: course, journal: Journal(in: output ?? folder.url(of: "out")), fingerprint: "",
      judge: { try judge.judge($0) })
    grader.jobs = 3
    let grades = try await grader.grade(shard?.select(students) ?? students)
    return Gradebook(assignment: assignment, grades: grades, strays: download.strays)
  }
}

/// Stands in for the compiler, by reading the digit that the answer returns.
final class PretendJudge: Sendable {
  let calls = Mutex(0)

  func judge(_ attempt: Attempt) throws -> Judgement {
    calls.withLock { $0 += 1 }
    let text = String(decoding: attempt.source.bytes, as: UTF8.self)
    if text.contains("full disk") { throw ToolchainError.broken(task: "link", output: "No space.") }
    guard let value = text.first(where: \.isNumber)?.wholeNumberValue else {
      let error = Diagnostic(severity: .error, message: text, file: attempt.source.path, line: 1)
      return Judgement(id: attempt.exercise.id, verdict: .compileFailed, diagnostics: [error])
    }
    let outcomes = [("positive", value > 0), ("aboveOne", value > 1), ("secretCheck", value < 3)]
    let step = TraceStep(task: "A", isolation: "nonisolated", file: attempt.source.path, line: 1, code: "own line")
    let checks = outcomes.prefix(attempt.checks.count + 1).map { name, passed in
      CheckResult(
        name: name, title: "title of \(name)", passed: passed, failure: passed ? nil : .expectation,
        trace: passed ? [] : [step], messages: passed ? [] : ["message of \(name)"])
    }
    return Judgement(
      id: attempt.exercise.id, verdict: checks.allSatisfy(\.passed) ? .passed : .checksFailed, checks: checks,
      output: attempt.checks.count > 1 ? "a secret input" : "")
  }
}

func zip(_ files: KeyValuePairs<String, [UInt8]>) -> [UInt8] {
  var writer = ZipWriter()
  for (path, bytes) in files { writer.add(path, bytes) }
  return writer.bytes
}

extension String {
  var bytes: [UInt8] { Array(utf8) }
  var utf16Bytes: [UInt8] { utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] } }
}
