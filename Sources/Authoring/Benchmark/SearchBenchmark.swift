import Foundation
import Platform

/// Times how long two `awaitlings` binaries take to cover the same programs in full, taking turns.
///
/// A released binary has no clock of its own to read. So each side also explores the file's empty test, and that time,
/// which is the compiler's, is taken off.
public struct SearchBenchmark: Sendable {
  private struct Side {
    let binary: URL
    let options: [String]
    var timings: [Timing] = []
  }

  /// The part of `explore --json` that every version prints.
  private struct Printed: Decodable {
    struct Check: Decodable {
      let name: String
      let passed: Bool
      let exhaustive: Bool
    }

    let checks: [Check]
  }

  public static let programsPath: String = "Tests/Benchmarks/Programs.swift"
  /// What the released version always has.
  private static let budget: Int = 300_000

  private let programs: URL
  private let current: URL
  private let released: URL
  private let rounds: Int

  public init(programs: URL, current: URL, released: URL, rounds: Int) {
    self.programs = programs
    self.current = current
    self.released = released
    self.rounds = rounds
  }

  public func row(progress: (String) -> Void) async throws -> Benchmark.Row {
    var sides = [
      Side(binary: current, options: ["--jobs", "1", "--budget", "\(Self.budget)"]),
      Side(binary: released, options: []),
    ]
    progress("Building both engines")
    for side in sides { _ = try await explore("empty", on: side) }
    var count = 0
    for round in 1...rounds {
      progress("Timing searches: round \(round) of \(rounds)")
      for index in sides.indices {
        let compiling = try await Timing { _ = try await explore("empty", on: sides[index]) }
        let whole = try await Timing { count = try await explore("covers", on: sides[index]) }
        sides[index].timings.append(
          Timing(wall: whole.wall - compiling.wall, processor: whole.processor - compiling.processor))
      }
    }
    return Benchmark.Row(
      measure: "cover \(count) programs", baselineName: "the released version", timing: sides[0].timings.median,
      baseline: sides[1].timings.median, target: 0.5)
  }

  /// Returns how many tests ran, all of them to an exhaustive pass.
  private func explore(_ filter: String, on side: Side) async throws -> Int {
    // It runs outside any workspace, whose stand-ins the other version might not build.
    let outcome = try await Subprocess(
      executable: side.binary.path, arguments: ["explore", programs.path, "--json", "--filter", filter] + side.options,
      environment: ProcessInfo.processInfo.environment, directory: "/"
    ).run()
    guard let checks = try? JSONDecoder().decode(Printed.self, from: Data(outcome.output)).checks, !checks.isEmpty
    else {
      throw Benchmark.Failure(
        description: "\(side.binary.path) did not explore \(programs.path):\n"
          + (outcome.outputText + outcome.errorText).suffix(2000))
    }
    let uncovered = checks.filter { !$0.passed || !$0.exhaustive }.map(\.name)
    guard uncovered.isEmpty else {
      throw Benchmark.Failure(
        description: "\(side.binary.path) has no exhaustive pass for \(uncovered.joined(separator: ", ")), so the "
          + "times cannot be compared. Run its `explore` on \(programs.path) to see why.")
    }
    return checks.count
  }
}
