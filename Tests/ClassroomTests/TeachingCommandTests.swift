import Foundation
import Judge
import TestSupport
import Testing

/// The real binary and the real compiler, on a few small files.
@Suite(.serialized) struct TeachingCommandTests {
  let tiny = try! TinyCourse()

  init() throws {
    _ = try tiny.assignment(
      #"{"exercises":[{"id":"alpha","points":9,"partialCredit":true,"hiddenChecks":"more/Secret.swift"}]}"#)
  }

  func run(_ words: String, _ more: String..., in folder: URL? = nil) async throws -> Run {
    try await Run.awaitlings(words.split(separator: " ").map(String.init) + more, in: folder ?? tiny.folder.url)
  }

  @Test(.slow) func fromHandoutToGradescope() async throws {
    let handout = try await run("handout a.json --out week --github-actions --gradescope bundle.zip")
    try #require(handout.status == 0, "\(handout.errors)")
    #expect(tiny.folder.contains("week/.github/workflows/checks.yml") && tiny.folder.contains("week/Tests/Grading"))
    #expect(!tiny.folder.contains("week/Solutions") && !tiny.folder.contains("week/Tests/ClassroomTests"))
    #expect(try await run("handout a.json --out week").status == 65)
    let own = try await run("grade . --assignment Lessons/assignment.json --out out", in: tiny.folder.url(of: "week"))
    #expect(own.status == 65 && own.errors.contains("--course"))

    try tiny.folder.write("func answer() async -> Int { 3 }", to: "autograder/submission/Alpha.swift")
    let root = tiny.folder.url(of: "autograder")
    func autograde(path: String) async throws -> String {
      let script = "unzip -qo ../bundle.zip -d source && PATH=\"$1\" source/run_autograder"
      let run = try await Run.program(
        URL(fileURLWithPath: "/bin/sh"), ["-c", script, "sh", path], in: root,
        environment: ["AUTOGRADER_ROOT": root.path])
      #expect(run.status == 0, "\(run.errors)")
      return try tiny.folder.read("autograder/results/results.json")
    }
    struct Results: Decodable {
      let score: Double
      let output: String
    }
    let path = "\(Project.binary.deletingLastPathComponent().path):\(ProcessInfo.processInfo.environment["PATH"] ?? "")"
    #expect(try await JSONDecoder().decode(Results.self, from: Data(autograde(path: path).utf8)).score == 6)
    let broken = try await JSONDecoder().decode(Results.self, from: Data(autograde(path: "/usr/bin:/bin").utf8))
    #expect(broken.score == 0 && broken.output.contains("grader failed"))
  }

  @Test func aClassIsGradedAgainstTheInstructorsChecks() async throws {
    let folder = try tiny.submissions([
      "ann/Alpha.swift": TinyCourse.solution, "bo/Exercises/01-tasks/Alpha.swift": TinyCourse.half,
      "bo/Lessons/01-tasks/alpha/Checks.swift": "", "cy/Alpha.swift": "func other() {}", "di.zip": "not a zip",
    ])
    let first = try await run("grade --assignment a.json --out out --format html", folder.url.path)
    #expect(first.status == 1, "\(first.errors)")
    let expected = "student,alpha,total,status\nann,9,9,graded\nbo,6,6,graded\ncy,0,0,graded\ndi,,,refused\n"
    #expect(try tiny.folder.read("out/grades.csv") == expected)
    #expect(try tiny.folder.read("out/feedback/bo.txt").contains("it is above one"))
    #expect(try !tiny.folder.read("out/feedback/cy.txt").contains("secret"))
    let merged = try await run("grade --assignment a.json --out again --merge out", folder.url.path)
    #expect(merged.errors.contains("0 distinct answers judged, 3 known from before"))
    #expect(try tiny.folder.read("again/grades.json") == tiny.folder.read("out/grades.json"))
  }

  @Test(.slow, .enabled { await Judge.sandboxProblem() == nil })
  func theSandboxHidesSolutionsAndOtherStudents() async throws {
    let folder = try tiny.submissions(["ann/notes.txt": "mine"])
    let paths = [folder.url(of: "ann/notes.txt"), tiny.folder.url(of: "Solutions/01-tasks/Alpha.swift")].map(\.path)
    try folder.write(
      """
      import Foundation
      func answer() async -> Int { \(paths).contains(where: FileManager.default.fileExists) ? 1 : 2 }
      """, to: "bo/Alpha.swift")
    let run = try await run("grade --assignment a.json --out out --require-sandbox", folder.url.path)
    #expect(try tiny.folder.read("out/grades.csv").contains("bo,9,9,graded"), "\(run.errors)")
  }

  @Test(arguments: [
    ("grade none --assignment a.json --out o", Int32(65)), ("grade Exercises --assignment none --out o", 65),
    ("grade Exercises --assignment a.json --out o --shard 3/2", 64),
    ("grade Exercises --assignment a.json --out Exercises", 64),
    ("handout a.json --out o --gradescope o/b.zip", 64),
  ])
  func badArgumentsWriteNothing(words: String, status: Int32) async throws {
    #expect(try await run(words).status == status)
    #expect(!tiny.folder.contains("o"))
  }
}
