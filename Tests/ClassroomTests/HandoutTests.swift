import Curriculum
import Testing

@testable import Classroom

@Suite struct HandoutTests {
  let tiny = try! TinyCourse()
  let assignment: Assignment

  init() throws {
    assignment = try tiny.assignment(
      """
      {"hints":false,"exercises":[{"id":"first-actor","hints":true},
       {"id":"alpha","hiddenChecks":"more/Secret.swift","weights":{"secretCheck":2,"positive":3}}]}
      """)
  }

  func handout() throws -> Handout {
    let package = [
      "Package.swift": "", "Sources/a.swift": "", "Sources/Stray.swift": TinyCourse.hidden, "docs/a.md": "secret",
      "Solutions/01-tasks/Alpha.swift": TinyCourse.solution, "Lessons/starters.json": "secret",
    ]
    return try Handout(assignment, course: tiny.course, package: package.mapValues(\.bytes))
  }

  @Test func itHoldsTheAssignedExercisesAndNoSecret() throws {
    try tiny.folder.write(TinyCourse.solution, to: "Exercises/01-tasks/Alpha.swift")
    let files = try handout().files
    let everything = files.map { $0 + String(decoding: $1, as: UTF8.self) }.joined().lowercased()
    for word in ["secret", "wrong", "verdict", "hidden", "beta"] { #expect(!everything.contains(word)) }
    #expect(files.keys.filter { $0.hasSuffix("hints.md") } == ["Lessons/02-actors/first-actor/hints.md"])
    #expect(try Course.load(files: files, root: tiny.folder.url).exercises.map(\.id) == ["alpha", "first-actor"])
  }

  @Test func theBundleHasTheHiddenChecksAndNoSolution() throws {
    let archive = try ZipArchive(.memory(handout().gradescopeBundle()))
    let unpacked = try tiny.submissions([:])
    for entry in archive.entries {
      try unpacked.write(ZipArchive.contents(of: entry, in: archive.source), to: entry.path.joined(separator: "/"))
    }
    #expect(
      unpacked.contains("setup.sh") && unpacked.contains("run_autograder") && !unpacked.contains("workspace/Solutions"))
    let course = try Course.load(root: unpacked.url(of: "workspace"))
    let copy = try Assignment(contentsOf: course.url(of: "assignment.json"), named: "a", course: course)
    #expect(copy.problems.map(\.hiddenChecks) == assignment.problems.map(\.hiddenChecks))
    #expect(copy.problems.map(\.weights) == assignment.problems.map(\.weights))
  }

  @Test func aRehearsalFindsWhatNoStudentCouldPass() async throws {
    func flaws() async throws -> [String] {
      try await Rehearsal(assignment, course: tiny.course, jobs: 2) { try PretendJudge().judge($0) }
        .findings.compactMap(\.flaw?.cause)
    }
    #expect(try await flaws().isEmpty)
    try tiny.folder.write("3", to: "Solutions/01-tasks/Alpha.swift")
    #expect(try await flaws() == ["the solution of alpha does not pass, so no student could. Fix the hidden checks."])
  }
}
