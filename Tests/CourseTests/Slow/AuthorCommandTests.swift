import Foundation
import Judge
import TestSupport
import Testing

/// `author new`, `verify` and `sync`, through the real binary and the real compiler.
@Suite(
  .slow, .serialized,
  .enabled("needs the exploring engine") {
    try await Judge(library: LibrarySources(root: Project.root)).engine() == .exploring
  })
struct AuthorCommandTests {
  let folder: TemporaryFolder
  let starter = "Exercises/01-one/LostVote.swift"
  let solution = "Solutions/01-one/LostVote.swift"
  let lesson = "Lessons/01-one/lost-vote"

  init() async throws {
    folder = try TemporaryFolder()
    try folder.write(#"{"version": 1, "title": "One", "exercises": []}"#, to: "Lessons/01-one/module.json")
    try #require(try await author("new", "lost-vote").status == 0)
    try folder.replace("Replace this", with: String(repeating: "Word ", count: 250), in: "\(lesson)/lesson.md")
  }

  func author(_ arguments: String...) async throws -> Run {
    try await Run.awaitlings(["author"] + arguments, in: folder.url)
  }

  @Test func theScaffoldVerifiesOnceItHasItsWordsAndQuestions() async throws {
    let overview = "Lessons/01-one/README.md"
    #expect(try await author("verify").output.contains("has 1 `swift run` questions"))
    try folder.write(folder.read(overview) + folder.read(overview), to: overview)
    let run = try await author("verify", "--mutate", "--json")
    #expect(run.status == 0, "\(run.output)\(run.errors)")
    struct Output: Decodable {
      struct Result: Decodable { let name: String, trials: Int }
      let results: [Result]
    }
    #expect(try run.decode(Output.self).results.map { "\($0.name) \($0.trials)" } == ["01-one 2", "lost-vote 8"])
  }

  @Test func eachShortfallIsReportedWithWhatHappened() async throws {
    try folder.replace(
      "\"check\": \"countsEveryVote\"", with: "\"check\": \"auditsEachVote\"", in: "\(lesson)/exercise.json")
    try folder.write(folder.read(solution), to: "\(lesson)/wrong/drop-the-audit.swift")
    try folder.write(folder.read(solution), to: "\(lesson)/wrong/stray.swift")
    try folder.write(folder.read(solution) + "func f() { var x = 1 }\n", to: "\(lesson)/right/noisy.swift")
    try folder.write(String(repeating: "// More.\n", count: 6) + folder.read(starter), to: starter)
    try folder.replace("## Act", with: "Simply", in: "\(lesson)/hints.md")
    try folder.replace("can not be referenced", with: "is private", in: "\(lesson)/lesson.md")
    try folder.replace("https://", with: "", in: "\(lesson)/lesson.md")
    let run = try await author("verify", "lost-vote")
    #expect(run.status == 1)
    for part in [
      "declared to fail the check auditsEachVote", "check countsEveryVote: FAILED", "the poll counted 1",
      "drop-the-audit.swift: this passes", "stray.swift: this file is not declared",
      "noisy.swift: this right answer has warn",
      "header comment has 9 lines", "three hints", "\"simply\"", "the compiler does not say", "can not be referenced",
      "https link",
    ] {
      #expect(run.output.contains(part))
    }
  }

  @Test func aChangeThatNoCheckNeedsIsReported() async throws {
    try folder.replace("actor Poll {", with: "actor Poll {\n  let isOpen = true", in: solution)
    let run = try await author("verify", "lost-vote", "--mutate")
    #expect(run.status == 1)
    #expect(run.output.contains("LostVote.swift:6: the checks still pass with the mutant \"undo `+ let isOpen"))
    try folder.write(folder.read(solution).replacing("let isOpen = true", with: ""), to: "\(lesson)/right/closed.swift")
    try folder.replace(
      "\"rightMutants\": [",
      with:
        #""rightMutants": [{"file": "right/closed.swift", "change": "move `votes += 1` above the await", "because": "As above."},"#,
      in: "\(lesson)/exercise.json")
    #expect(try await author("verify", "lost-vote", "--mutate").status == 0)
    try folder.replace("votes += 1", with: "votes -= 1", in: "\(lesson)/exercise.json")
    #expect(try await author("verify", "lost-vote", "--mutate").output.contains("no mutant is named"))
  }

  @Test func aLearnersWorkIsNeitherVerifiedNorStored() async throws {
    #expect(try await author("sync").output.contains("added    lost-vote"))
    let stored = try folder.read("Lessons/starters.json")
    for answer in try [folder.read(solution), folder.read(solution) + "// In my own words.\n"] {
      try folder.write(answer, to: starter)
      #expect(try await author("sync").status == 65)
      #expect(try folder.read("Lessons/starters.json") == stored)
    }
    #expect(try await author("verify", "lost-vote").status == 0)
    #expect(try await author("verify", "lost-vote", "--working").status == 1)
  }

  @Test func badArgumentsChangeNothing() async throws {
    #expect(try await author("new", "lost-vote").status == 65)
    #expect(try await author("new", "../up").status == 65)
    #expect(try await author("new", "fine", "--module", "../up").status == 65)
    #expect(try await author("verify", "--jobs", "0").status == 64)
    #expect(try await author("verify", "lost-vot").errors.contains("Did you mean 'lost-vote'?"))
    #expect(try folder.workspace().course.exercises.map(\.id) == ["lost-vote"])
  }
}
