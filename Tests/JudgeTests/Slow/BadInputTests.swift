import Foundation
import Judge
import TestSupport
import Testing

/// What learners do by accident, tried on the real binary in a workspace of one exercise.
@Suite(.serialized) struct BadInputTests {
  private struct Report: Decodable {
    var results: [Judgement]
  }

  private let workspace = try! TemporaryFolder()

  init() throws {
    let lesson = "Lessons/01-basics/answer"
    let files = [
      "Lessons/01-basics/module.json": #"{"version":1,"title":"Basics","exercises":["answer"]}"#,
      "\(lesson)/exercise.json":
        #"{"version":1,"title":"Answer","file":"Answer.swift","profile":"library","nonsendingByDefault":false}"#,
      "\(lesson)/Checks.swift": Sample.checks, Sample.path: Sample.right, "Package.swift": "",
    ]
    for (path, text) in files { try workspace.write(text, to: path) }
  }

  private func check(_ bytes: [UInt8]) async throws -> Judgement {
    try workspace.write(bytes, to: Sample.path)
    let run = try await Run.awaitlings(["check", "answer", "--json"], in: workspace.url, input: "42\n")
    let result = try #require(try? run.decode(Report.self).results.first, "\(run.errors)")
    #expect(run.status == (result.verdict == .passed ? 0 : 1))
    return result
  }

  private func check(_ source: String) async throws -> Judgement { try await check(Array(source.utf8)) }

  @Test(arguments: [
    ("while true {}", "loop"),
    ("var all: [[Int]] = []; while true { all.append(Array(repeating: 1, count: 1 << 25)) }", "memory"),
  ]) func runawayCodeIsStopped(statement: String, cause: String) async throws {
    let result = try await check(Sample.running(statement))
    #expect(result.verdict == .limitExceeded && result.explanation?.contains(cause) == true)
    #expect(result.diagnostics.first?.line == 2)
  }

  @Test func endlessPrintingIsCappedAndLeavesTheJSONWhole() async throws {
    let result = try await check(
      Sample.running(#"while true { print(String(repeating: "\"}\u{1B}\0é", count: 999)) }"#))
    #expect(result.verdict == .limitExceeded && result.outputTruncated && result.diagnostics.first?.line == 2)
    #expect(result.output.hasPrefix("\"}\u{1B}\0é") && result.output.utf8.count < 10_000)
  }

  @Test(arguments: [
    ("_ = readLine()!", "found nil"), ("_ = [1][Int(\"2\")!]", "Index out of range"),
    ("_ = Int(\"1\")! + .max", "overflow"),
  ]) func aTrapIsShownAtItsLine(statement: String, words: String) async throws {
    let result = try await check(Sample.running("print(\"before\"); " + statement))
    #expect(result.verdict == .crashed && result.output == "before\n" && result.checks.map(\.passed) == [false, true])
    #expect(result.checks[0].messages.first?.contains(words) == true)
    #expect(result.diagnostics.first?.file == Sample.path && result.diagnostics.first?.line == 2)
  }

  @Test(arguments: [
    "", "// " + Sample.right, Sample.right.replacing("answer", with: "reply"), "private " + Sample.right,
  ])
  func aMissingDeclarationIsReportedAsThat(source: String) async throws {
    let result = try await check(source)
    #expect(result.verdict == .compileFailed && result.diagnostics.map(\.file) == [Sample.path])
    #expect(result.diagnostics.first?.message.hasPrefix("the checks need 'answer'") == true)
  }

  @Test(arguments: ["exit(0)", "withUnsafeCurrentTask { $0?.cancel() }"])
  func endingTheChecksNeverPasses(statement: String) async throws {
    #expect(try await check("import Foundation\n" + Sample.running(statement)).verdict == .ruleBroken)
  }

  @Test func encodingChangesNoVerdict() async throws {
    let source = Sample.running("let text = \"\"\"\n  é\n  \"\"\"\n  guard text.utf8.count == 2 else { return 0 }")
    let crlf = source.replacing("\n", with: "\r\n")
    let utf16: [UInt8] = [0xFF, 0xFE] + crlf.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }
    let latin1Comment: [UInt8] = Array("// caf".utf8) + [0xE9, 0x0A] + source.utf8
    for bytes in [[0xEF, 0xBB, 0xBF] + crlf.utf8, utf16, latin1Comment] {
      #expect(try await check(bytes).verdict == .passed)
    }
    let error = try await check("\u{FEFF}// One.\r\n// Two.\r\nlet wrong: Int = \"\"\r\n").diagnostics.first
    #expect(error?.line == 3 && error?.code == "let wrong: Int = \"\"")
  }

  @Test(arguments: [["check", "answer"], ["doctor"]]) func aBadToolchainNamesTheNextStep(command: [String]) async throws
  {
    let environment = ["PATH": workspace.url(of: "bin").path]
    let missing = try await Run.awaitlings(command, in: workspace.url, environment: environment)
    #expect(missing.status == 69 && (missing.output + missing.errors).contains("swift.org/install"))
    try workspace.write("#!/bin/sh\necho 'Swift version 5.10.1 (swift-5.10.1-RELEASE)'", to: "bin/swiftc")
    chmod(workspace.url(of: "bin/swiftc").path, 0o755)
    let old = try await Run.awaitlings(command, in: workspace.url, environment: environment)
    #expect(old.status == 69 && (old.output + old.errors).contains("5.10.1"))
  }

  @Test(arguments: [
    ("AWAITLINGS_ENGINE", "fast"), ("AWAITLINGS_CACHE", "/dev/null/cache"), ("AWAITLINGS_CACHE", "a:b"),
  ])
  func aBadSettingIsNamed(name: String, value: String) async throws {
    let run = try await Run.awaitlings(["check", "answer"], in: workspace.url, environment: [name: value])
    #expect(run.status == 65 && run.errors.contains(name))
  }

  @Test func doctorFindsAWorkingSetup() async throws {
    let run = try await Run.awaitlings(["doctor"], in: workspace.url)
    #expect(run.status == 0 && run.output.contains("a right answer passes"))
  }

  @Test(arguments: ["INT", "KILL"]) func noProcessOutlivesTheRunner(signal: String) async throws {
    // With its warning ignored and every thread asleep, nothing but the runner's end would stop this program soon.
    let program = """
      import Foundation
      import Testing
      @Test func lingers() throws {
        signal(SIGXCPU, SIG_IGN)
        try "\\(getpid()) \\(getppid())".write(toFile: "\(workspace.url.path)/pids", atomically: true, encoding: .utf8)
        sleep(900)
      }
      """
    try workspace.write(program, to: "Lingers.swift")
    async let run = Run.awaitlings(["explore", "Lingers.swift"], in: workspace.url)
    try #require(try await eventually { workspace.contains("pids") })
    let pids = try workspace.read("pids").split(separator: " ").compactMap { pid_t($0) }
    kill(pids[1], signal == "INT" ? SIGINT : SIGKILL)
    let status = try await run.status
    #expect(signal == "KILL" || status == 130)
    #expect(try await eventually { !isRunning(pids[0]) })
  }
}
