import Curriculum
import Foundation
import Platform

/// Turns a snapshot of source into a verdict. It never prints, and never reads the learner's files.
///
/// Any number of calls may run at once. Cancelling one kills the processes that it started.
public struct Judge: Sendable {
  let options: Options
  let cache: Cache
  let builder: LibraryBuilder
  let sandbox: Sandbox?
  let memory: Memory = Memory()

  /// Finds the toolchain, or throws a `ToolchainError`.
  public init(library: LibrarySources, options: Options = Options()) async throws {
    let environment = options.environment
    var engine = options.engine
    if engine == nil, let name = environment["AWAITLINGS_ENGINE"], !name.isEmpty {
      guard let named = Engine(rawValue: name) else { throw JudgeError.unknownEngine(name) }
      engine = named
    }
    self.options = options
    cache = Cache(options: options)
    // The dynamic loader would split the engine's folder in two, and quietly load the toolchain's runtime.
    guard !cache.root.path.contains(where: ":;".contains) else { throw JudgeError.unusableCachePath(cache.root.path) }
    builder = LibraryBuilder(
      toolchain: try await Toolchain.find(environment: environment, cache: cache), cache: cache, sources: library,
      engine: engine, environment: environment)
    if options.sandbox, let reason = await Sandbox.problem(environment: environment) {
      throw ToolchainError.sandboxUnavailable(reason: reason)
    }
    sandbox = options.sandbox ? Sandbox(environment: environment) : nil
  }

  /// Why `Options.sandbox` cannot be used on this machine, or nil when it can.
  public static func sandboxProblem() async -> String? {
    await Sandbox.problem(environment: ProcessInfo.processInfo.environment)
  }

  /// Builds the libraries unless they are cached. Every other call does so too, but silently.
  public func prepare(progress: @Sendable (String) -> Void) async throws {
    _ = try await builder.library(progress: progress)
  }

  /// The engine that judges here. Finding out may build the libraries.
  public func engine() async throws -> Engine { try await builder.library().engine }

  public func judge(_ attempt: Attempt) async throws -> Judgement {
    try await judge(attempt, environment: [:])
  }

  /// Like `judge`, with a trace and a timeline for the checks that pass too.
  public func trace(_ attempt: Attempt) async throws -> Judgement {
    try await judge(attempt, environment: ["INTERLEAVING_TRACE": "1"])
  }

  /// Runs any Swift Testing files, to which the course's rules do not apply.
  public func explore(_ files: [SourceFile], profile: Profile, filter: String?, replay: String?) async throws
    -> Judgement
  {
    let unit = CompilationUnit(sources: files, profile: profile)
    var pattern = filter.map { (try? Regex($0)) == nil ? NSRegularExpression.escapedPattern(for: $0) : $0 }
    var environment: [String: String] = [:]
    if let replay {
      let token = try ReplayToken(replay)
      guard token.code == ReplayToken.code(of: unit) else { throw JudgeError.staleReplay }
      pattern = Self.filter(forCheck: token.check)
      environment["INTERLEAVING_REPLAY"] = token.schedule
    }
    let library = try await builder.library()
    return try await evaluate(unit, id: "explore", library: library, filter: pattern, environment: environment)
      .judgement
  }

  /// The errors and warnings of one file compiled alone.
  public func compile(_ source: SourceFile, profile: Profile) async throws -> [Diagnostic] {
    let unit = CompilationUnit(sources: [source], profile: profile)
    let library = try await builder.library()
    return try await cached(["compile"], unit: unit, library: library) {
      let build = try await startBuild(unit, library: library)
      let outcome = try await build.compile(unit.files, to: build.scratch.path(of: "module.o"))
      guard let failure = try BuildFailure(compiling: unit, outcome) else {
        return (CompilerOutput.diagnostics(in: outcome.errorText, unit: unit), true)
      }
      let explained = failure.explanation.map { [Diagnostic(severity: .error, message: $0, file: source.path)] } ?? []
      return (failure.diagnostics + explained, failure.isRepeatable)
    }
  }

  /// Builds a unit, or returns the same executable as last time, for callers that run it again and again.
  func keptBuild(of unit: CompilationUnit) async throws -> BuildResult {
    let library = try await builder.library()
    let key = ContentHash(parts: unit.fingerprint + [Array(library.identity.utf8)])
    if let program = await memory.program(for: key) { return .built(program) }
    let result = try await build(unit, library: library)
    if case .built(let program) = result { await memory.keep(program, for: key) }
    return result
  }

  func assessment(of program: Program) -> Assessment {
    Assessment(program: program, limits: options.limits, code: ReplayToken.code(of: program.unit))
  }

  private func judge(_ attempt: Attempt, environment: [String: String]) async throws -> Judgement {
    let (unit, id) = (CompilationUnit(attempt), attempt.exercise.id)
    let library = try await builder.library()
    let request = ["judge", id, "\(environment)"] + attempt.exercise.allow.sorted()
    return try await cached(request, unit: unit, library: library) {
      let violations = violations(in: unit, allowing: attempt.exercise.allow)
      guard violations.isEmpty else {
        return (Judgement(id: id, verdict: .ruleBroken, diagnostics: violations, engine: library.engine), true)
      }
      return try await evaluate(unit, id: id, library: library, filter: nil, environment: environment)
    }
  }

  private func violations(in unit: CompilationUnit, allowing allowed: Set<String>) -> [Diagnostic] {
    let outline = Outline(unit.sources[0].bytes)
    // Without the stand-ins in sight, their names are free for an exercise's own types.
    let seesStandIns = outline.imports("StandIns") || unit.checks.contains { Outline($0.bytes).imports("StandIns") }
    let rulebook = seesStandIns ? standInRulebook() : Rulebook(standIns: [])
    return rulebook.violations(in: unit.sources[0], outline: outline, allowing: allowed)
  }

  private func evaluate(
    _ unit: CompilationUnit, id: String, library: Library, filter: String?, environment: [String: String]
  ) async throws -> (judgement: Judgement, isRepeatable: Bool) {
    switch try await build(unit, library: library) {
    case .failed(let failure):
      let judgement = Judgement(
        id: id, verdict: failure.verdict, diagnostics: failure.diagnostics, explanation: failure.explanation,
        engine: library.engine)
      return (judgement, failure.isRepeatable)
    case .built(let program):
      let transcript = try await transcript(of: program, filter: filter, environment: environment)
      let judgement = await assessment(of: program).judgement(id: id, from: transcript)
      // A trace that was cut short must not be taken for a whole one.
      try Task.checkCancellation()
      return (judgement, Self.isRepeatable(judgement, transcript: transcript))
    }
  }
}
