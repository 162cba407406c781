import Foundation
import Platform

extension Judge {
  /// A `--filter` that selects one check by its name in a `CheckResult`.
  static func filter(forCheck name: String) -> String {
    let path = name.split(separator: ".").map { NSRegularExpression.escapedPattern(for: String($0)) }
    return "^\(Recipe.moduleName)\\.\(path.joined(separator: "/"))\\("
  }

  /// Runs the checks, starting the program again for those that come after one that ends it.
  func transcript(of program: Program, filter: String?, environment: [String: String]) async throws -> Transcript {
    var transcript = Transcript()
    var arguments: [String]
    repeat {
      arguments = filter.map { ["--filter", $0] } ?? []
      for check in transcript.checks where check.isSettled {
        arguments += ["--skip", "^\(NSRegularExpression.escapedPattern(for: check.test.id))$"]
      }
      // Each run settles a check, so this bound only stops a program that ignores `--skip`.
    } while try await transcript.add(run(program, arguments: arguments, environment: environment))
      && transcript.checks.count(where: \.isSettled) * 2 > arguments.count - (filter == nil ? 0 : 2)
    return transcript
  }

  /// Runs the program once. `environment` is added to an otherwise clean one.
  func run(_ program: Program, arguments: [String], environment: [String: String] = [:]) async throws -> ProcessOutcome
  {
    let limits = options.limits
    // A confined program sees neither the checks' source nor the module cache, and writes only to its own /tmp.
    var confinement = sandbox
    confinement?.readable = program.build.library.folders.dropLast() + [program.build.executable]
    FileStamp.touch(program.build.scratch.url.path)
    let outcome = try await Subprocess(
      executable: program.build.executable, arguments: arguments,
      environment: ["SWIFT_BACKTRACE": "enable=no", "SWIFT_DETERMINISTIC_HASHING": "1"]
        .merging(program.build.library.environment) { $1 }.merging(environment) { $1 },
      directory: sandbox == nil ? program.build.scratch.url.path : "/tmp",
      limits: ProcessLimits(
        cpuSeconds: limits.cpuSeconds, totalCPUSeconds: limits.totalCPUSeconds, idleSeconds: limits.idleSeconds,
        wallSeconds: limits.totalCPUSeconds * 10, memoryBytes: limits.memoryBytes, outputBytes: limits.outputBytes,
        warnsFirst: true),
      sandbox: confinement
    ).run()
    // The shell and the dynamic loader exit with these when the program never started.
    if outcome.records.isEmpty, outcome.ending == .exited(126) || outcome.ending == .exited(127) {
      throw ToolchainError(failedTo: "run the program that it built", outcome)
    }
    return outcome
  }
}
