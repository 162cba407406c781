import Curriculum
import Foundation
import Platform
import Synchronization
import TestSupport
import Testing
import Workspace

@Suite struct WorkspaceTests {
  let folder: TemporaryFolder
  let workspace: Workspace
  let (a, b, c): (Exercise, Exercise, Exercise)
  let progress = ".awaitlings/progress.json"

  init() throws {
    folder = try SampleCourse().installed()
    workspace = try folder.workspace()
    let exercises = workspace.course.exercises
    (a, b, c) = (exercises[0], exercises[1], exercises[2])
  }

  func state(_ exercise: Exercise) throws -> ExerciseState? { try workspace.standing()[exercise.id]?.state }

  @Test func isFoundFromAnyFolderInside() throws {
    #expect(try Workspace.find(from: folder.url(of: "Lessons/01-one/a")).root.path == folder.url.path)
    #expect(throws: WorkspaceError.self) { try Workspace.find(from: folder.url.deletingLastPathComponent()) }
  }

  @Test func aPassBelongsToTheBytesThatPassed() throws {
    try folder.write("// starter of a\r\n", to: a.path)
    #expect(try state(a) == .notStarted)
    try folder.write("saved during the run\n", to: a.path)
    try workspace.record(.passed, for: a, source: Array("judged\n".utf8))
    #expect(try state(a) == .attempted)
    try folder.write("judged\r\n", to: a.path)
    #expect(try state(a) == .passed)
    try workspace.record(.needsExplorer, for: a, source: Array("judged\n".utf8))
    #expect(try state(a) == .passed)
    try workspace.record(.failed, for: a, source: Array("judged\n".utf8))
    #expect(try state(a) == .attempted)
  }

  @Test func aPassOutlastsChecksThatCameAfterIt() throws {
    let (source, old, new) = (Array("judged\n".utf8), Array("old checks".utf8), Array("new checks".utf8))
    try folder.write("judged\n", to: a.path)
    // The released version stored no checks with a pass.
    for earlier in [nil, old] {
      try workspace.record(.passed, for: a, source: source, checks: earlier)
      try workspace.record(.failed, for: a, source: source, checks: new)
      #expect(try state(a) == .passed)
    }
    try workspace.record(.failed, for: a, source: source, checks: old)
    #expect(try state(a) == .attempted)
  }

  @Test func theCurrentExerciseMovesOnAndWrapsRound() throws {
    #expect(try workspace.standing().current == a)
    try workspace.open(b)
    #expect(try workspace.standing().current == b)
    try folder.solve("b")
    #expect(try workspace.standing().current == c)
    try workspace.record(.needsExplorer, for: c, source: workspace.source(of: c))
    #expect(try workspace.standing().current == a)
    try folder.solve("a")
    #expect(try workspace.standing().current == nil)
    #expect(try workspace.standing().passedCount == 2)
  }

  @Test func hintsComeOneAtATime() throws {
    #expect(try (1...4).map { _ in try workspace.revealHint(for: a).count } == [1, 2, 3, 3])
    try folder.remove(b.hintsPath)
    #expect(try workspace.revealHint(for: b).isEmpty)
  }

  @Test func resetKeepsEveryVersion() throws {
    var backups: [String] = []
    for text in ["first", "second"] {
      try folder.write(text, to: a.path)
      backups.append(try #require(try workspace.reset(a)))
    }
    #expect(try backups.map(folder.read) == ["first", "second"])
    #expect(try workspace.reset(a) == nil)
    try folder.remove("Exercises")
    #expect(throws: WorkspaceError.missingExercise(id: "a", path: a.path)) { try workspace.source(of: a) }
    try workspace.reset(a)
    #expect(try folder.read(a.path) == "// starter of a\n")
  }

  @Test(arguments: ["", "{\"version\": 1, \"exerc", "[]", "{\"version\": 1, \"exercises\": 3}"])
  func corruptProgressIsSetAside(text: String) throws {
    let notes = Mutex<[String]>([])
    try folder.write(text, to: progress)
    let workspace = try Workspace.find(from: folder.url) { note in notes.withLock { $0.append(note) } }
    #expect(try workspace.standing().passedCount == 0)
    try workspace.open(b)
    #expect(try folder.read(".awaitlings/progress.corrupt-1.json") == text)
    #expect(notes.withLock { $0.count } == 1)
  }

  @Test func progressSavedByAWindowsEditorIsRead() throws {
    try folder.solve("a")
    try folder.write("\u{FEFF}" + folder.read(progress).replacing("\n", with: "\r\n"), to: progress)
    #expect(try state(a) == .passed)
  }

  @Test func newerProgressIsRefusedAndKept() throws {
    try folder.write("{\"version\": 2}", to: progress)
    #expect(throws: WorkspaceError.newerFormat(path: progress, version: 2)) { try workspace.open(a) }
    #expect(try folder.read(progress) == "{\"version\": 2}")
  }

  @Test func runnersAtOnceLoseNothing() async throws {
    let ids = (1...12).map { "e\($0)" }
    let folder = try SampleCourse(items: ids.map { .init($0) }).installed()
    try await withThrowingDiscardingTaskGroup { group in
      for id in ids { group.addTask { _ = try await Run.awaitlings(["hint", id], in: folder.url) } }
    }
    #expect(try folder.workspace().standing().entries.map(\.hintsShown) == ids.map { _ in 1 })
  }

  /// What a reader sees at some moment is what a kill at that moment would leave.
  @Test func aFileIsNeverHalfWritten() async throws {
    let versions = [UInt8(1), 2].map { [UInt8](repeating: $0, count: 200_000) }
    let url = folder.url(of: "file")
    try AtomicFile.write(versions[0], to: url)
    async let writing: Void = {
      for turn in 0..<100 { try AtomicFile.write(versions[turn % 2], to: url, durable: false) }
    }()
    let torn = try (0..<100).count { _ in !versions.map { Data($0) }.contains(try Data(contentsOf: url)) }
    try await writing
    #expect(torn == 0)
  }
}
