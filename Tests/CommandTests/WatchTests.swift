import Foundation
import Judge
import TestSupport
import Testing

@Suite(.serialized, .timeLimit(.minutes(10))) struct WatchTests {
  private let fixture: Fixture

  init() throws { fixture = try Fixture() }

  private func nextResult(of run: LiveRun) async throws -> Judgement {
    try JSONDecoder().decode(Judgement.self, from: Data(await run.wait(for: "\n").utf8))
  }

  @Test func eachSaveGivesOneVerdictForItsOwnBytes() async throws {
    let run = try LiveRun(["watch", "--json"], in: fixture.folder.url, hasInput: false)
    #expect(try await nextResult(of: run).verdict == .compileFailed)

    let (draft, file) = (fixture.folder.url(of: "draft"), fixture.folder.url(of: Fixture.greeting))
    try fixture.folder.write(Fixture.solvedGreeting, to: "draft")
    try FileManager.default.setAttributes([.modificationDate: Date(timeIntervalSince1970: 0)], ofItemAtPath: draft.path)
    #expect(rename(draft.path, file.path) == 0)
    #expect(try await nextResult(of: run).verdict == .passed)

    try Data("let greeting = \"bye\"\n".utf8).write(to: file, options: .atomic)
    #expect(try await nextResult(of: run).verdict == .checksFailed)
    #expect(try await fixture.states().first == "attempted")

    try fixture.folder.write("oops\n", to: "Exercises/01-basics/Frozen.swift")
    #expect(try await nextResult(of: run).id == "frozen")
    run.send(SIGINT)
    #expect(await run.exitStatus() == 130)
  }

  @Test(.slow) func aSaveDuringARunReplacesIt() async throws {
    try fixture.folder.write("var greeting: String { while true {} }\n", to: Fixture.greeting)
    let run = try LiveRun([], in: fixture.folder.url)
    try await run.wait(for: "Checking…")
    try fixture.folder.write(Fixture.solvedGreeting, to: Fixture.greeting)
    try await run.wait(for: "PASS  greeting")
    #expect(try await fixture.states().first == "passed")
  }

  @Test(.slow) func theKeysWork() async throws {
    let editor = ["EDITOR": "cp Solutions/01-basics/Greeting.swift"]
    let run = try LiveRun([], in: fixture.folder.url, environment: editor)
    try await run.wait(for: "it does not compile")
    #expect(!run.isCooked)
    for (keys, text) in [
      ("h", "Hint 1 of 3"), ("h", "Hint 2 of 3"), ("i", "The lesson of `greeting`"), ("qo", "Answer (hidden)"),
      ("a", "It is two."), ("q?", "Play the scheduler"), ("qt", "Nothing ran"), ("s", "before you have solved it?"),
      ("y", "+ let greeting"), ("qe", "PASS  greeting"), ("r", "Checking…"), ("", "PASS  greeting"),
      ("xy", ".awaitlings/backups/greeting"), ("n", "Frozen.swift"), ("l/over\r", "Overdraft.swift"),
      ("c", " of 3 exercises passed."),
    ] {
      try run.type(keys)
      try await run.wait(for: text)
    }
    try run.type("qq")
    #expect(await run.exitStatus() == 0 && run.isCooked)
    #expect(!run.seen.contains("\u{1B}[0m"), "NO_COLOR is set.")
  }

  @Test(arguments: [SIGINT, SIGTERM, SIGHUP, SIGQUIT]) func aSignalRestoresTheTerminal(signal: Int32) async throws {
    let run = try LiveRun([], in: fixture.folder.url)
    try await run.wait(for: "it does not compile")
    run.send(signal)
    try await run.wait(for: "\u{1B}[?25h\u{1B}[?1049l")
    #expect(await run.exitStatus() == 130 && run.isCooked)
  }

  @Test(arguments: [("dumb", true), ("xterm", false)])
  func withoutAScreenVerdictsFollowOneAnother(terminal: String, hasInput: Bool) async throws {
    let run = try LiveRun([], in: fixture.folder.url, environment: ["TERM": terminal], hasInput: hasInput)
    try await run.wait(for: "it does not compile")
    try FileManager.default.removeItem(at: fixture.folder.url(of: Fixture.greeting))
    try await run.wait(for: "is missing")
    try fixture.folder.write(Fixture.solvedGreeting, to: Fixture.greeting)
    try await run.wait(for: "PASS  greeting")
    #expect(!run.seen.contains("\u{1B}") && run.isCooked)
  }
}
