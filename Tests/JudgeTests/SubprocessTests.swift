import Foundation
import Platform
import TestSupport
import Testing

@Suite struct SubprocessTests {
  private func shell(_ script: String, in folder: String = "/", limits: ProcessLimits = ProcessLimits()) -> Subprocess {
    Subprocess(
      executable: "/bin/sh", arguments: ["-c", script], environment: ["PATH": "/usr/bin:/bin"], directory: folder,
      limits: limits)
  }

  @Test func keepsStreamsApartAndInputEmpty() async throws {
    let outcome = try await shell("cat; echo a; echo b >&2; echo c >&3; exit 7").run()
    #expect(outcome.ending == .exited(7))
    #expect([outcome.outputText, outcome.errorText] == ["a\n", "b\n"])
    #expect(outcome.records == Array("c\n".utf8))
  }

  /// The program goes on only once its first record has been heard.
  @Test func recordsAreHeardWholeAndAsTheyCome() async throws {
    let folder = try TemporaryFolder()
    let (lines, sink) = AsyncStream.makeStream(of: String.self)
    var process = shell(
      #"printf 'one\n\ntw' >&3; until test -e heard; do sleep 0.01; done; printf 'o\nhalf' >&3"#, in: folder.url.path)
    process.onRecord = { [path = folder.url(of: "heard").path] line in
      sink.yield(String(decoding: line, as: UTF8.self))
      _ = FileManager.default.createFile(atPath: path, contents: nil)
    }
    #expect(try await process.run().succeeded)
    withExtendedLifetime(folder) { sink.finish() }
    #expect(await lines.reduce(into: []) { $0.append($1) } == ["one", "two"])
  }

  @Test func argumentsStayText() async throws {
    let words = ["a b", "$(echo x)", "'\"", "*", "", "é"]
    let outcome = try await Subprocess(executable: "/usr/bin/printf", arguments: ["%s|"] + words).run()
    #expect(outcome.outputText == words.joined(separator: "|") + "|")
  }

  @Test func inheritsNoDescriptor() async throws {
    let descriptor = fcntl(STDERR_FILENO, F_DUPFD, 300)
    defer { close(descriptor) }
    #expect(try await shell("test -e /dev/fd/\(descriptor)").run().ending == .exited(1))
  }

  @Test func drainsMoreThanAPipeHolds() async throws {
    let outcome = try await shell("head -c 300000 /dev/zero; head -c 300000 /dev/zero >&2").run()
    #expect(outcome.succeeded && outcome.output.count == 300_000 && outcome.errors.count == 300_000)
  }

  @Test func stopsAtEachLimit() async throws {
    #expect(
      try await shell("while :; do :; done", limits: ProcessLimits(cpuSeconds: 1)).run().ending == .exceeded(.cpu))
    #expect(try await shell("sleep 900", limits: ProcessLimits(idleSeconds: 1)).run().ending == .exceeded(.idle))
    let flood = try await shell("yes", limits: ProcessLimits(outputBytes: 1000)).run()
    #expect(flood.ending == .exceeded(.output) && flood.output.count == 1000)
  }

  @Test func killsAProgramThatIgnoresItsWarning() async throws {
    let limits = ProcessLimits(idleSeconds: 1, warnsFirst: true)
    #expect(try await shell("trap '' XCPU; sleep 900", limits: limits).run().ending == .exceeded(.idle))
  }

  @Test func workIsNotIdleness() async throws {
    let limits = ProcessLimits(cpuSeconds: 2, idleSeconds: 1)
    #expect(try await shell("while :; do :; done", limits: limits).run().ending == .exceeded(.cpu))
  }

  @Test func reportsASignal() async throws {
    #expect(try await shell("kill -s TERM $$").run().ending == .signalled(SIGTERM))
  }

  @Test func leavesNoGrandchild() async throws {
    let outcome = try await shell("sleep 900 & echo $!").run()
    let pid = try #require(pid_t(outcome.outputText.dropLast()))
    #expect(try await eventually { !isRunning(pid) })
  }

  @Test func cancellationKills() async throws {
    let folder = try TemporaryFolder()
    let process = shell("sleep 900 & echo $! > draft; mv draft pid; wait", in: folder.url.path)
    let task = Task { try await process.run() }
    try #require(try await eventually { folder.contains("pid") })
    task.cancel()
    await #expect(throws: CancellationError.self) { try await task.value }
    let pid = try #require(pid_t(try folder.read("pid").dropLast()))
    #expect(try await eventually { !isRunning(pid) })
  }
}
