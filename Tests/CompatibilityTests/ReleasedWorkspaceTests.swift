import Curriculum
import Foundation
import TestSupport
import Testing
import Workspace

@Suite(.serialized) struct ReleasedWorkspaceTests {
  static let edited = "Exercises/01-single-threaded/ValueCopies.swift"
  static let backup = ".awaitlings/backups/value-copies/1-ValueCopies.swift"

  func expectProgress(in folder: TemporaryFolder) throws {
    let standing = try Workspace.find(from: folder.url) { Issue.record("\($0)") }.standing()
    let started = standing.entries.filter { $0.state != .notStarted }
    #expect(started.map(\.exercise.id) == ["first-steps", "value-copies", "lost-vote"])
    #expect(started.map(\.state) == [.passed, .attempted, .passed])
    #expect(started.map(\.hintsShown) == [0, 2, 0])
    #expect(standing.current?.id == "value-copies")
    #expect(try folder.read(Self.edited).hasSuffix("// A second try.\n"))
    #expect(try folder.read(Self.backup).hasSuffix("// A first try.\n"))
  }

  @Test func itOpensWholeAndCarriesOn() async throws {
    let folder = try Released.copy("Workspace")
    try expectProgress(in: folder)
    #expect(try await folder.run("hint").output.contains("Hint 3 of 3"))
    #expect(try await folder.run("reset", "--yes").output.contains("backups/value-copies/2-ValueCopies.swift"))
    #expect(try folder.read(Self.backup).hasSuffix("// A first try.\n"))
  }

  @Test func itSurvivesAnUpdate() async throws {
    let folder = try Released.copy("Workspace", "Libraries")
    // The placeholders are not in the receipt, so `update` would keep them as the learner's own files.
    for name in ["Interleaving", "InterleavingHooks"] {
      try FileManager.default.removeItem(at: folder.url(of: "Sources/\(name)"))
    }
    let update = try await folder.run("update")
    #expect(update.status == 0 && !update.output.contains("You had changed"), "\(update.output)\(update.errors)")
    try expectProgress(in: folder)
    let workspace = try Workspace.find(from: folder.url)
    let ids = try Course.load(root: Project.root).exercises.map(\.id) + ["lost-vote"]
    #expect(Set(workspace.course.exercises.map(\.id)) == Set(ids) && Set(workspace.starters.ids) == Set(ids))
    #expect(try await folder.verdict(of: "lost-vote") == "passed")
  }

  @Test(.slow) func itsExercisesGetTheirVerdicts() async throws {
    let folder = try Released.copy("Workspace")
    #expect(try await folder.verdict(of: "first-steps") == "passed")
    #expect(try await folder.verdict(of: "value-copies") == "checksFailed")
    #expect(try await folder.run("reset", "lost-vote", "--yes").status == 0)
    #expect(try await folder.verdict(of: "lost-vote") == "checksFailed")
  }

  /// The stand-ins are the workspace's own, so they are built afresh.
  @Test(.slow, arguments: [("Workspace", "passed"), ("Handout", "checksFailed")])
  func itsOwnSourcesStillGiveAVerdict(name: String, verdict: String) async throws {
    let folder = try Released.copy(name, "Libraries")
    #expect(try await folder.verdict(of: "first-steps") == verdict)
  }

  @Test func aHandoutOpensAndStaysAsItIs() async throws {
    let folder = try Released.copy("Handout")
    let workspace = try Workspace.find(from: folder.url)
    #expect(workspace.isHandout)
    #expect(try workspace.standing().entries.map(\.state) == [.notStarted, .notStarted])
    #expect(try await folder.run("update").errors.contains("A handout stays"))
  }
}
