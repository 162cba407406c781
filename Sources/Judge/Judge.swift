import Curriculum
import Exploration
import Foundation
import Platform
import Toolchains

/// Turns a snapshot of source into a verdict. It never prints, and never reads the learner's files.
///
/// Any number of calls may run at once. Cancelling one kills the processes that it started.
public struct Judge: Sendable {
  let builder: ProgramBuilder

  var options: Options { builder.options }
  var cache: Cache { builder.cache }
  var libraries: LibraryBuilder { builder.libraries }
  var explorer: Explorer { Explorer(builder: builder) }

  /// Finds the toolchain, or throws a `ToolchainError`.
  public init(library: LibrarySources, options: Options = Options()) async throws {
    self.init(builder: try await ProgramBuilder(library: library, options: options))
  }

  package init(builder: ProgramBuilder) { self.builder = builder }

  /// Why `Options.sandbox` cannot be used on this machine, or nil when it can.
  public static func sandboxProblem() async -> String? {
    await Sandbox.problem(environment: ProcessInfo.processInfo.environment)
  }

  /// Builds the libraries unless they are cached. Every other call does so too, but silently.
  public func prepare(progress: @Sendable (String) -> Void) async throws {
    _ = try await libraries.library(progress: progress)
  }

  /// The engine that judges here. Finding out may build the libraries.
  public func engine() async throws -> Engine { try await libraries.library().engine }

  public func judge(_ attempt: Attempt) async throws -> Judgement {
    try await judge(attempt, tracesPasses: false)
  }

  /// Like `judge`, with a trace and a timeline for the checks that pass too.
  public func trace(_ attempt: Attempt) async throws -> Judgement {
    try await judge(attempt, tracesPasses: true)
  }

  /// The errors and warnings of one file compiled alone.
  public func compile(_ source: SourceFile, profile: Profile) async throws -> [Diagnostic] {
    let unit = CompilationUnit(sources: [source], profile: profile)
    let library = try await libraries.library()
    return try await cached(["compile"], unit: unit, library: library) {
      switch try await builder.compile(unit, library: library) {
      case .success(let warnings): return (warnings, true)
      case .failure(let failure):
        let explained = failure.explanation.map { [Diagnostic(severity: .error, message: $0, file: source.path)] } ?? []
        return (failure.diagnostics + explained, failure.isRepeatable)
      }
    }
  }

  private func judge(_ attempt: Attempt, tracesPasses: Bool) async throws -> Judgement {
    let (unit, id) = (CompilationUnit(attempt), attempt.exercise.id)
    let library = try await libraries.library()
    let request = ["judge", id, "\(tracesPasses)"] + attempt.exercise.allowanceKey
    return try await cached(request, unit: unit, library: library) {
      if let refusal = refusal(of: unit, for: attempt.exercise, engine: library.engine) { return (refusal, true) }
      switch try await builder.build(unit, library: library, by: buildReusingChecks) {
      case .failed(let failure):
        return (judgement(id: id, of: unit, failure: failure, engine: library.engine), failure.isRepeatable)
      case .built(let program):
        let (judgement, isRepeatable) = try await explorer.judge(program, id: id, tracesPasses: tracesPasses)
        return (judgement, isRepeatable)
      }
    }
  }

  /// The verdict on an answer that the rules keep from being run.
  private func refusal(of unit: CompilationUnit, for exercise: Exercise, engine: Engine) -> Judgement? {
    let found = violations(in: unit, allowing: exercise.allow)
    let broken = found.filter { !exercise.allowWhenExploring.contains($0.group ?? "") }
    if !broken.isEmpty { return Judgement(id: exercise.id, verdict: .ruleBroken, diagnostics: broken, engine: engine) }
    guard engine == .portable, let first = found.first, let rule = first.group.flatMap(Rule.init) else { return nil }
    return Judgement(
      id: exercise.id, verdict: .incomplete,
      explanation:
        "Line \(first.line ?? 1) is allowed, but only the exploring engine can judge an answer with \(rule.subject), "
        + "and the portable one is in use. Do without, or see `awaitlings doctor` for how to get that engine.",
      engine: engine, needsExplorer: true)
  }

  private func violations(in unit: CompilationUnit, allowing allowed: Set<String>) -> [Diagnostic] {
    let outline = Outline(unit.sources[0].bytes)
    // Without the stand-ins in sight, their names are free for an exercise's own types.
    let seesStandIns = outline.imports("StandIns") || unit.checks.contains { Outline($0.bytes).imports("StandIns") }
    let rulebook = seesStandIns ? standInRulebook() : Rulebook(standIns: [])
    return rulebook.violations(in: unit.sources[0], outline: outline, allowing: allowed)
  }

  private func judgement(id: String, of unit: CompilationUnit, failure: BuildFailure, engine: Engine) -> Judgement {
    var judgement = Judgement(id: id, failure: failure, engine: engine)
    if let errors = failure.errorsInChecks {
      let mismatch = Mismatch(source: unit.sources[0], errorsInChecks: errors, quotablePath: unit.checks.first?.path)
      (judgement.diagnostics, judgement.explanation) = (mismatch.diagnostics, mismatch.explanation)
    }
    return judgement
  }
}
