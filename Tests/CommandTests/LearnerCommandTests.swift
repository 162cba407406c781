import Foundation
import Judge
import TestSupport
import Testing

@Suite(.serialized) struct LearnerCommandTests {
  private struct Results: Decodable {
    let results: [Judgement]
  }

  private let fixture: Fixture

  init() throws { fixture = try Fixture() }

  @Test func checkExplainsAnErrorThenRecordsAPass() async throws {
    let failed = try await fixture.run("check")
    #expect(failed.status == 1 && failed.output.contains("\(Fixture.greeting):1:5"))
    #expect(failed.output.contains("Any task on any thread") && !failed.output.contains("\u{1B}"))
    try fixture.folder.write(Fixture.solvedGreeting, to: Fixture.greeting)
    #expect(try await fixture.states() == ["attempted", "notStarted", "notStarted"])
    #expect(try await fixture.run("check").status == 0)
    #expect(try await fixture.states() == ["passed", "notStarted", "notStarted"])
  }

  @Test func checkingAnotherFileRecordsNothing() async throws {
    let run = try await fixture.run("check", "greeting", "--file", "Solutions/01-basics/Greeting.swift", "--json")
    #expect(try run.decode(Results.self).results.map(\.verdict) == [.passed])
    #expect(run.status == 0 && !fixture.folder.contains(".awaitlings/progress.json"))
  }

  @Test(.slow) func checkingAllGoesOnPastADeletedFile() async throws {
    try FileManager.default.removeItem(at: fixture.folder.url(of: "Exercises/01-basics/Frozen.swift"))
    let run = try await fixture.run("check", "--all", "--json")
    let results = try run.decode(Results.self).results
    #expect(run.status == 1 && results.map(\.id) == ["greeting", "frozen", "overdraft"])
    #expect(results[0].verdict == .compileFailed && results[1].explanation?.contains("awaitlings reset frozen") == true)
  }

  @Test(arguments: [
    (["check", "greting"], 64, "Did you mean 'greeting'?"), (["check", "--all", "greeting"], 64, "neither an ID"),
    (["check", "--file", "none.swift"], 65, "none.swift"), (["explore", "none.swift", "--json"], 65, "none.swift"),
    (["trace", "--html", Fixture.greeting], 64, "such as trace.html"), (["explain", "hello"], 1, "no concurrency"),
  ])
  func badInputIsNamed(arguments: [String], status: Int32, words: String) async throws {
    let run = try await Run.awaitlings(arguments, in: fixture.folder.url)
    #expect(run.status == status && run.errors.contains(words) && run.output.isEmpty)
  }

  @Test(.slow) func outsideAWorkspaceOnlyExploreWorks() async throws {
    let elsewhere = try TemporaryFolder()
    let list = try await Run.awaitlings(["list"], in: elsewhere.url)
    #expect(list.status == 65 && list.errors.contains("awaitlings init"))
    try elsewhere.write("import Testing\n@MainActor var n = 1\n@Test func counts() { #expect(n == 1) }", to: "t.swift")
    let library = try await Run.awaitlings(["explore", "t.swift"], in: elsewhere.url)
    #expect(library.status == 1 && library.output.contains("does not compile"))
    let app = try await Run.awaitlings(["explore", "t.swift", "--profile", "app", "--json"], in: elsewhere.url)
    #expect(try app.status == 0 && app.decode(Judgement.self).checks.map(\.passed) == [true])
  }

  @Test(.slow) func aTraceIsPrintedOrWrittenAsAPage() async throws {
    let environment = ["AWAITLINGS_ENGINE": "exploring"]
    func trace(_ arguments: String...) async throws -> Run {
      try await Run.awaitlings(["trace"] + arguments, in: fixture.folder.url, environment: environment)
    }
    #expect(try await trace("overdraft").output.ranges(of: "10 guard balance >= amount").count == 2)
    #expect(try await trace("frozen").output.contains("busy for 300 ms: 18 frames dropped"))
    #expect(try await trace("frozen", "--file", "Solutions/01-basics/Frozen.swift").output.contains("stayed free"))
    #expect(try await trace("overdraft", "--html", "a page.html").status == 0)
    #expect(try fixture.folder.read("a page.html").contains("data-line=\"line-0-10\""))
    #expect(try await trace("greeting").status == 1)
  }

  @Test(.slow) func playingBreaksTheStarterButNotTheSolution() async throws {
    func play(_ file: String, keys: String) async throws -> String {
      try await Run.awaitlings(
        ["play", "overdraft", "--file", file], in: fixture.folder.url,
        environment: ["AWAITLINGS_ENGINE": "exploring"], input: keys
      ).output
    }
    let (together, inTurn) = ("12" + String(repeating: "1", count: 10), String(repeating: "1", count: 12))
    #expect(try await play(Samples.path, keys: together).contains("You broke it."))
    #expect(try await play(Samples.path, keys: inTurn).contains("Another order breaks it"))
    #expect(try await play("Solutions/02-actors/Overdraft.swift", keys: together).contains("It holds in all"))
  }

  @Test func hintsComeOneAtATime() async throws {
    var counts: [Int] = []
    for _ in 1...4 { counts.append(try await fixture.run("hint").output.ranges(of: " of 3: ").count) }
    #expect(counts == [1, 2, 3, 3])
  }

  @Test func lessonsAndSolutionsPrint() async throws {
    #expect(try await fixture.run("lesson", "frozen").output.contains("The lesson of `frozen`."))
    #expect(try await fixture.run("lesson", "01-basics").output.contains("It is two."))
    #expect(try await fixture.run("solution").output == fixture.folder.read("Solutions/01-basics/Greeting.swift"))
    #expect(try await fixture.run("solution", "--diff").output.contains("- var greeting"))
  }

  @Test func resetAsksOnlyOnATerminalAndSaysWhereTheBackupIs() async throws {
    try fixture.folder.write("// mine\n", to: Fixture.greeting)
    let asked = try LiveRun(["reset"], in: fixture.folder.url)
    try await asked.wait(for: "[y/N]")
    try asked.type("\n")
    try await asked.wait(for: "Nothing was changed")
    let backup = try #require(try await fixture.run("reset").output.split(whereSeparator: \.isWhitespace).last)
    #expect(try fixture.folder.read(String(backup)) == "// mine\n")
    #expect(try await fixture.states().first == "notStarted")
  }

  @Test func decideFollowsRepliesAndGoesBack() async throws {
    let run = try await fixture.run("decide", input: "1\nb\n9\n2\n3\n2\n")
    #expect(run.status == 0 && run.output.contains("'9' is not one") && run.output.contains("awaitlings watch mutex"))
  }
}
