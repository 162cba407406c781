import Foundation
import Judge
import Platform

/// Times the explorer beside a probe: a bare depth-first scheduler with no race detection and no reduction.
///
/// A probe is a folder whose `run` script builds and runs the `Checks.swift` beside it, and prints "0 of N schedules".
struct ScheduleRate {
  private static let test: [UInt8] = Array(
    """
    import Interleaving
    import Testing

    actor Fees { func fee() -> Int { 1 } }

    actor Account {
      var balance = 100
      let fees = Fees()

      func withdraw(_ amount: Int) async {
        let fee = await fees.fee()
        if balance >= amount + fee { balance -= amount + fee }
      }
    }

    @Test(.everySchedule) func fourWithdrawals() async {
      let account = Account()
      await withTaskGroup { group in
        for _ in 1...4 { group.addTask { await account.withdraw(80) } }
      }
      #expect(await account.balance == 19)
    }

    """.utf8)
  private static let schedules: Int = 10_000

  private let folder: URL

  init(probe: URL, copiedTo folder: URL) throws {
    guard FileManager.default.isExecutableFile(atPath: probe.appendingPathComponent("run").path) else {
      throw Benchmark.Failure(description: "\(probe.path) has no `run` script. Give --probe a folder that has one.")
    }
    self.folder = folder
    for name in try FileManager.default.contentsOfDirectory(atPath: probe.path) {
      guard let bytes = FileManager.default.contents(atPath: probe.appendingPathComponent(name).path) else { continue }
      try AtomicFile.write(Array(bytes), to: folder.appendingPathComponent(name), durable: false)
    }
    try AtomicFile.write(Self.test, to: folder.appendingPathComponent("Checks.swift"), durable: false)
  }

  func row(judge: Judge, rounds: Int) async throws -> Benchmark.Row {
    var (own, theirs): ([Timing], [Timing]) = ([], [])
    for _ in 1...rounds {
      theirs.append(try await timeProbe())
      let file = SourceFile(path: "Withdrawals.swift", bytes: Self.test)
      guard let run = try await judge.timeExploring(file, budget: 30_000_000), run.schedules > 0 else {
        throw Benchmark.Failure(description: "The explorer did not run. Run `awaitlings doctor`.")
      }
      own.append(Self.timing(of: run.schedules, in: run.time))
    }
    return Benchmark.Row(
      measure: "10,000 schedules", baselineName: "the probe", timing: own.median, baseline: theirs.median, target: 2)
  }

  private func timeProbe() async throws -> Timing {
    let outcome = try await Subprocess(
      executable: "bash", arguments: ["run"],
      environment: ProcessInfo.processInfo.environment.merging(["TMPDIR": folder.path]) { $1 }, directory: folder.path
    ).run()
    let text = outcome.outputText + outcome.errorText
    guard let count = text.firstMatch(of: /0 of (\d+) schedules/).flatMap({ Int($0.1) }), count > 0,
      let seconds = text.firstMatch(of: /passed after ([\d.]+) seconds/).flatMap({ Double($0.1) })
    else { throw Benchmark.Failure(description: "The probe went wrong:\n" + text.suffix(2000)) }
    return Self.timing(of: count, in: .seconds(seconds))
  }

  /// Both explorers keep one thread busy, so the time on the clock is their processor time too.
  private static func timing(of count: Int, in time: Duration) -> Timing {
    Timing(wall: time * schedules / count, processor: time * schedules / count)
  }
}
