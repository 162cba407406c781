import Curriculum
import Foundation
import TestSupport
import Testing
import Workspace

/// What a killed `init` leaves, with its marker and, as from version 1.0.0, without.
@Suite struct UnfinishedInstallTests {
  static let marker = ".awaitlings-unfinished"
  static let draft = ".9F0C1B2A-3D4E-4F50-8A6B-7C8D9E0F1A2B.tmp"
  static let lesson = "Lessons/01-one/a/hints.md"

  let sample = SampleCourse(extra: ["README.md": "ours", "Sources/Judge/New.swift": "new"])
  let whole: [String: String]

  init() throws { whole = try sample.installed().contents() }

  func folder(with files: [String: String]) throws -> TemporaryFolder {
    let folder = try TemporaryFolder()
    for (path, text) in files { try folder.write(text, to: path) }
    return folder
  }

  @Test(arguments: [true, false], [true, false])
  func aKillAfterAnyFileHeals(isMarked: Bool, byUpdate: Bool) throws {
    var random = SeededGenerator(seed: 12)
    let edition = try sample.edition()
    let receipt = ".awaitlings-receipt.json"
    // The receipt comes last, and only the marker can follow it.
    let order = whole.keys.sorted().filter { $0 != receipt }.shuffled(using: &random) + (isMarked ? [receipt] : [])
    // With neither a marker nor a file, nothing tells `update` that this is a workspace.
    for count in (byUpdate && !isMarked ? 1 : 0)...order.count {
      let folder = try folder(with: whole.filter { order.prefix(count).contains($0.key) })
      if isMarked { try folder.write("", to: Self.marker) }
      if let next = order.dropFirst(count).first {
        try folder.write(
          "cut o", to: (next.split(separator: "/").dropLast() + ["\(Self.draft)"]).joined(separator: "/"))
      }
      if byUpdate {
        #expect(try edition.update(edition.root(containing: folder.url)).finishedInstall)
      } else {
        try edition.install(at: folder.url)
      }
      #expect(try folder.contents() == whole, "after \(count) files")
    }
  }

  @Test(arguments: [true, false]) func whatDiffersIsKeptOrBackedUp(isMarked: Bool) throws {
    let (answer, others) = ("Exercises/01-one/A.swift", ["README.md", "Sources/Judge/Gone/Old.swift"])
    let folder = try folder(with: whole.filter { $0.key == Self.lesson })
    for path in [answer] + others + (isMarked ? [Self.marker, "notes.txt"] : []) { try folder.write("mine", to: path) }
    let summary = try sample.edition().installReporting(at: folder.url)
    #expect(summary.displaced == others)
    var expected = whole
    for path in [answer] + others.map({ "\(summary.backup ?? "")/\($0)" }) + (isMarked ? ["notes.txt"] : []) {
      expected[path] = "mine"
    }
    #expect(try folder.contents() == expected)
  }

  @Test(arguments: [
    ["README.md"], ["Sources/Judge/Mine.swift"], ["Lessons/01-one/module.json"], [".build/x"], [".notes.tmp"],
    [lesson, "notes.txt"], [lesson, "Sources/App/main.swift"], [lesson, "Lessons/01-one/own/exercise.json"],
    [marker, Workspace.assignmentPath],
  ])
  func somebodysOwnFolderIsLeftAlone(paths: [String]) throws {
    let files = Dictionary(uniqueKeysWithValues: paths.map { ($0, $0 == Self.lesson ? whole[$0] ?? "" : "mine") })
    let (folder, edition) = try (folder(with: files), sample.edition())
    #expect(throws: WorkspaceError.self) { try edition.install(at: folder.url) }
    #expect(throws: WorkspaceError.self) { try edition.update(folder.url) }
    #expect(try folder.contents() == files)
  }

  @Test func aHandoutTakesOverNothingButItsOwnFiles() throws {
    var files = try sample.files().filter { !$0.key.hasPrefix("Solutions/") }
    files[Workspace.assignmentPath] = Array("{}".utf8)
    let handout = try Edition(files: files, version: "1.0.0")
    let folder = try folder(with: [Self.marker: "", "README.md": "ours", "Solutions/01-one/A.swift": "secret"])
    #expect(throws: WorkspaceError.self) { try handout.install(at: folder.url) }
    try folder.remove("Solutions")
    try handout.install(at: folder.url)
    #expect(try folder.workspace().isHandout)
  }

  @Test func otherCommandsSayHowToFinish() throws {
    let folder = try folder(with: [Self.marker: ""])
    #expect(throws: WorkspaceError.unfinished(path: folder.url.path)) { try folder.workspace() }
  }

  /// The outcome is the same wherever the kill lands, even after the end.
  @Test(.slow, arguments: [(marker, "init"), ("Exercises", "update"), ("Lessons", "init"), ("Solutions", "update")])
  func theRealBinaryHealsAfterAKill(once path: String, command: String) async throws {
    let (reference, folder) = try (TemporaryFolder(), TemporaryFolder())
    try #require(try await Run.awaitlings(["init", "."], in: reference.url).status == 0)
    let process = Process()
    (process.executableURL, process.arguments) = (Project.binary, ["init", folder.url.path])
    process.standardOutput = FileHandle.nullDevice
    try process.run()
    while process.isRunning, !folder.contains(path) { try await Task.sleep(for: .milliseconds(1)) }
    if process.isRunning { kill(process.processIdentifier, SIGKILL) }
    while process.isRunning { try await Task.sleep(for: .milliseconds(1)) }
    let wasCutOff = folder.contains(Self.marker)
    let run = try await Run.awaitlings(command == "init" ? ["init", "."] : [command], in: folder.url)
    #expect(run.status == 0 || !wasCutOff, "\(run.errors)")
    let isWhole = try folder.contents().filter { $0.key != ".awaitlings/lock" } == reference.contents()
    #expect(isWhole)
  }
}

extension TemporaryFolder {
  fileprivate func contents() throws -> [String: String] {
    try FileManager.default.subpathsOfDirectory(atPath: url.path).reduce(into: [:]) { $0[$1] = try? read($1) }
  }
}
