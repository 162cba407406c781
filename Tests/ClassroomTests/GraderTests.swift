import Curriculum
import Foundation
import Reports
import TestSupport
import Testing

@testable import Classroom

@Suite struct GraderTests {
  let tiny = try! TinyCourse()
  let folder: TemporaryFolder

  init() throws {
    folder = try tiny.submissions(
      Dictionary(uniqueKeysWithValues: (0..<7).map { ("s\($0)/Alpha.swift", "func answer() -> Int { \($0 % 4) }") }))
  }

  func calls(output: URL? = nil, assignment: Assignment? = nil) async throws -> Int {
    let judge = PretendJudge()
    _ = try await tiny.gradebook(folder.url, assignment: assignment, judge: judge, output: output)
    return judge.calls.withLock { $0 }
  }

  @Test func onlyWhatChangedIsJudgedAgain() async throws {
    #expect(try await calls() == 4)
    #expect(try await calls(assignment: tiny.assignment(#"{"points":3,"exercises":["alpha"]}"#)) == 0)
    let records = try FileManager.default.contentsOfDirectory(atPath: tiny.folder.url(of: "out/journal").path)
    try tiny.folder.write("{\"vers", to: "out/journal/\(records[0])")
    #expect(try await calls() == 1)
    try tiny.folder.write(#"{"version":2}"#, to: "out/journal/\(records[0])")
    await #expect(throws: FileProblem.self) { try await calls() }
    try tiny.folder.write("// stricter", to: "Lessons/01-tasks/alpha/Checks.swift")
    #expect(try await calls() == 4)
  }

  @Test func aGraderFailureIsTriedAgain() async throws {
    try folder.write("full disk", to: "s0/Beta.swift")
    #expect(try await [calls(), calls()] == [5, 1])
  }

  @Test func anExerciseThatCannotBePassedGivesNoZeros() async throws {
    try folder.write(TinyCourse.half, to: "s0/Beta.swift")
    try tiny.folder.write("broken", to: "Solutions/01-tasks/Beta.swift")
    #expect(try await tiny.gradebook(folder.url).grades[0].statusWords == "error")
    try tiny.folder.write(TinyCourse.solution, to: "Solutions/01-tasks/Beta.swift")
    #expect(try await calls() == 2)
    #expect(try await tiny.gradebook(folder.url).grades[0].total == .zero)
  }

  @Test func shardsPartitionTheClassAndMerge() async throws {
    let roster = "Login\ns1\ns2\nabsent\n"
    let whole = try await tiny.gradebook(folder.url, roster: roster)
    var rows: [Substring] = []
    for index in 1...3 {
      let part = try await tiny.gradebook(
        folder.url, roster: roster, shard: Shard("\(index)/3"), output: tiny.folder.url(of: "shards/\(index)"))
      rows += GradeTable.grades(part).split(separator: "\n").dropFirst()
    }
    #expect(rows.sorted() == GradeTable.grades(whole).split(separator: "\n").dropFirst().sorted())
    let merged = tiny.folder.url(of: "merged")
    try Journal(in: merged).merge(from: tiny.folder.url(of: "shards"), named: "shards")
    #expect(try await calls(output: merged) == 0)
    #expect(
      try await GradesJSON(tiny.gradebook(folder.url, roster: roster, output: merged)).text == GradesJSON(whole).text)
    #expect(["0/2", "3/2", "1", "1/0", "a/b", "1/2/3"].compactMap(Shard.init).isEmpty)
  }

  @Test func anUntouchedStarterEarnsNoPartialCredit() async throws {
    let assignment = try tiny.assignment(
      #"{"exercises":[{"id":"alpha","points":9,"partialCredit":true,"hiddenChecks":["more/Secret.swift"]}]}"#)
    try folder.write(TinyCourse.starter, to: "s4/Alpha.swift")
    let book = try await tiny.gradebook(folder.url, assignment: assignment)
    #expect(book.grades.map(\.earned.description) == ["3", "6", "9", "6", "0", "6", "9"])
    #expect(book.mistakes.map(\.students) == [["s1", "s5"], ["s0"], ["s3"]])
  }

  @Test func aCheckThatAnUpdateAddsGivesWayToAHiddenOneOfItsName() throws {
    let assignment = try tiny.assignment(#"{"exercises":[{"id":"alpha","hiddenChecks":["more/Secret.swift"]}]}"#)
    let problem = assignment.problems[0]
    try tiny.folder.write(
      "@Test(\"new\")\n@MainActor func secretCheck() {}\n@Test func other() {}\n", to: problem.exercise.checksPath)
    let names = try problem.attempt([], in: tiny.course).checks.map(\.functionNames)
    #expect(names == [["secretCheckInTheCourse", "other"], ["secretCheck"]])
  }
}
