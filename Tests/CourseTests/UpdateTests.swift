import Curriculum
import Foundation
import TestSupport
import Testing
import Workspace

@Suite struct UpdateTests {
  let folder: TemporaryFolder

  init() throws {
    folder = try SampleCourse(extra: ["Sources/Old.swift": "old", "README.md": "one"]).installed()
  }

  @discardableResult func update(to items: [SampleCourse.Item], extra: [String: String] = [:]) throws -> UpdateSummary {
    try SampleCourse(items: items, extra: extra).edition().update(folder.url)
  }

  func changes(_ summary: UpdateSummary) -> [String: [UpdateSummary.Change]] {
    Dictionary(grouping: summary.exercises, by: \.id).mapValues { $0.map(\.change) }
  }

  @Test func untouchedStartersAreReplacedAndEditsAreKept() throws {
    try folder.solve("b")
    let items: [SampleCourse.Item] = [.init("a", starter: "new a"), .init("b", starter: "new b"), .init("d")]
    let summary = try update(to: items)
    #expect(changes(summary) == ["a": [.starterReplaced], "b": [.editsKept], "c": [.removed], "d": [.added]])
    #expect(try folder.read("Exercises/01-one/A.swift") == "new a")
    #expect(try folder.workspace().standing().entries.map(\.state) == [.notStarted, .passed, .notStarted])
    for path in ["Sources", "Lessons/02-two", "Exercises/02-two"] { #expect(!folder.contains(path)) }
    #expect(try update(to: items).isEmpty)
  }

  @Test func workFollowsItsIDThroughAnyShuffle() throws {
    var random = SeededGenerator(seed: 4)
    var work: [String: String] = [:]
    for round in 0..<25 {
      if let id = try folder.workspace().course.exercises.randomElement(using: &random)?.id, round % 2 == 0 {
        work[id] = "answer \(round)"
        try folder.solve(id, with: "answer \(round)")
      }
      let ids = ["a", "b", "c", "d"].shuffled(using: &random).prefix(3)
      let items = zip(ids, ["A", "B", "C"].shuffled(using: &random)).map { id, name in
        SampleCourse.Item(
          id, module: Bool.random(using: &random) ? "01-one" : "02-two", file: "\(name).swift",
          starter: "\(id) \(round / 3)")
      }
      let before = try folder.workspace().course
      let summary = try update(to: items)
      for (id, text) in work where !ids.contains(id) {
        #expect(try folder.read("\(summary.backup ?? "")/\(before.exercise(named: id).path)") == text)
        work[id] = nil
      }
      for entry in try folder.workspace().standing().entries {
        let id = entry.exercise.id
        #expect(try folder.read(entry.exercise.path) == work[id] ?? "\(id) \(round / 3)")
        #expect(entry.state == (work[id] == nil ? .notStarted : .passed))
      }
      let files = try FileManager.default.subpathsOfDirectory(atPath: folder.url(of: "Exercises").path)
      #expect(files.count { $0.hasSuffix(".swift") } == 3)
      #expect(summary.displaced.isEmpty)
    }
  }

  @Test func otherEditsAreKeptOrBackedUp() throws {
    let mine = ["README.md", "Sources/Old.swift", "Solutions/01-one/A.swift", "notes.txt", "Exercises/01-one/Z.swift"]
    for path in mine { try folder.write("mine", to: path) }
    let summary = try update(
      to: [.init("a", file: "A.swift"), .init("b", file: "Z.swift")], extra: ["README.md": "two"])
    #expect(Set(summary.displaced) == ["README.md", "Sources/Old.swift", "Exercises/01-one/Z.swift"])
    for path in mine {
      #expect(try folder.read(summary.displaced.contains(path) ? "\(summary.backup ?? "")/\(path)" : path) == "mine")
    }
    #expect(try folder.read("README.md") == "two")
  }

  @Test func anInstructorsOwnModuleSurvives() throws {
    try update(to: SampleCourse().items)
    let extended = SampleCourse(items: SampleCourse().items + [.init("own", module: "13-own")])
    for (path, bytes) in try extended.files() { try folder.write(bytes, to: path) }
    try folder.write("// starter of own\n", to: "Exercises/13-own/OWN.swift")
    // The workspace's own build embeds the new module, which must not make it part of what was installed.
    #expect(try extended.edition().update(folder.url).isEmpty)
    try update(to: [.init("a", starter: "new")])
    let workspace = try folder.workspace()
    #expect(workspace.course.exercises.map(\.id) == ["a", "own"])
    #expect(workspace.starters.ids == ["a", "own"])
    #expect(folder.contains("Exercises/13-own/OWN.swift"))
  }

  @Test func missingFilesComeBack() throws {
    try folder.solve("a")
    for path in ["Exercises/01-one/B.swift", "Lessons/01-one/a", Starters.path] { try folder.remove(path) }
    #expect(changes(try update(to: SampleCourse().items)) == ["b": [.restored]])
    #expect(try folder.workspace().standing().entries.map(\.state) == [.passed, .notStarted, .notStarted])
  }

  @Test func anUpdateThatWasKilledAfterMovingWorkCanBeRunAgain() throws {
    try folder.solve("c")
    let moved = SampleCourse(items: [.init("a"), .init("b"), .init("c", module: "01-one")])
    try folder.write("// my answer\n", to: "Exercises/01-one/C.swift")
    for (path, bytes) in try moved.files() where path.hasPrefix("Lessons/01") { try folder.write(bytes, to: path) }
    _ = try moved.edition().update(folder.url)
    #expect(try folder.workspace().standing()["c"]?.state == .passed)
  }

  @Test func clonesHandoutsAndOlderRunnersAreRefused() throws {
    #expect(throws: WorkspaceError.olderRunner("0.9.0", workspace: "1.0.0")) {
      try SampleCourse().edition(version: "0.9.0").update(folder.url)
    }
    try folder.replace("README.md", with: "../README.md", in: ".awaitlings-receipt.json")
    #expect(throws: FileProblem.self) { try update(to: [.init("a")]) }
    try folder.remove(".awaitlings-receipt.json")
    #expect(throws: WorkspaceError.notMadeByInit) { try update(to: [.init("a")]) }
    try folder.write("{}", to: Workspace.assignmentPath)
    #expect(throws: WorkspaceError.handoutIsFixed) { try update(to: [.init("a")]) }
  }

  @Test func installingNeverWritesOverAnything() throws {
    let edition = try SampleCourse().edition()
    for (path, isWorkspace) in [("", true), ("Sources", false), ("README.md", false)] {
      let url = folder.url(of: path)
      #expect(throws: WorkspaceError.occupied(path: url.path, isWorkspace: isWorkspace)) {
        try edition.install(at: url)
      }
    }
    try folder.write("", to: "repository/.git/HEAD")
    try edition.install(at: folder.url(of: "repository"))
    #expect(folder.contains("repository/Exercises/01-one/A.swift"))
  }
}
