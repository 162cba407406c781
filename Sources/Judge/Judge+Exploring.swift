import Curriculum
import Exploration
import Toolchains
import Tracing

extension Judge {
  static let demoCheck: SourceFile = SourceFile(
    path: "DemoCheck.swift",
    bytes: Array(
      """
      import Interleaving
      import Testing

      @Test(.everySchedule) func demoShows() async throws { try await demo() }
      """.utf8))

  /// What a lesson's example shows under each schedule. It must declare `func demo() async`.
  public func outcomes(of source: SourceFile, profile: Profile) async throws -> Set<String> {
    try await outcomes(of: source, profile: profile, importing: nil, asProof: false)
  }

  package func outcomes(of source: SourceFile, profile: Profile, importing dependency: Dependency?, asProof: Bool)
    async throws -> Set<String>
  {
    var unit = CompilationUnit(sources: [source], checks: [Self.demoCheck], profile: profile)
    unit.dependency = dependency
    let library = try await libraries.library()
    return try await cached(["outcomes", "\(asProof)"], unit: unit, library: library) {
      guard case .built(let program) = try await builder.build(unit, library: library, by: buildReusingChecks) else {
        return (["(does not build)"], false)
      }
      let (outcomes, isRepeatable) = try await explorer.outcomes(of: program, asProof: asProof)
      return (outcomes, isRepeatable)
    }
  }

  /// The steps by which a question's snippet comes to an outcome. Only the exploring engine has any.
  public func order(of outcome: String, in question: Question) async throws -> [TraceStep] {
    let source = SourceFile(path: "Question.swift", bytes: Array(question.program.utf8))
    let unit = CompilationUnit(sources: [source], checks: [Self.demoCheck], profile: question.profile)
    guard try await engine() == .exploring,
      case .built(let program) = try await builder.keptBuild(of: unit, by: buildReusingChecks)
    else { return [] }
    return try await explorer.order(of: outcome, in: program)
  }

  /// Runs one check with the learner as its scheduler. Each choice is an index into the options of the state before.
  public func play(_ attempt: Attempt, check: String, choices: [Int]) async throws -> PlayState {
    let exercise = attempt.exercise
    for profile in (exercise.migrates ? [Self.migratedProfile] : []) + [exercise.profile] {
      let build = try await builder.keptBuild(of: CompilationUnit(attempt, profile: profile), by: buildReusingChecks)
      guard case .built(let program) = build else { continue }
      return exercise.kind == .test
        ? try await playTests(in: program, of: attempt, check: check, choices: choices)
        : try await explorer.play(program, check: check, choices: choices)
    }
    let outcome = CheckResult(name: check, title: check, passed: false, messages: ["the file does not compile"])
    return PlayState(trace: [], options: [], outcome: outcome)
  }

  /// Runs a file's tests with the given budget of steps, and times only that run. Nil if the file does not build.
  public func timeExploring(_ file: SourceFile, budget: Int) async throws -> (schedules: Int, time: Duration)? {
    let unit = CompilationUnit(sources: [file], profile: .library(nonsendingByDefault: false))
    guard case .built(let program) = try await builder.keptBuild(of: unit) else { return nil }
    var settings = ExploreSettings()
    settings.budget = budget
    let start = ContinuousClock.now
    let judgement = try await explorer.explore(program, settings: settings)
    return (judgement.checks.map(\.schedules).reduce(0, +), .now - start)
  }

  /// Runs any Swift Testing files, to which the course's rules do not apply.
  public func explore(
    _ files: [SourceFile], profile: Profile, filter: String?, replay: String?,
    settings: ExploreSettings = ExploreSettings()
  ) async throws -> Judgement {
    try await explorer.explore(
      CompilationUnit(sources: files, profile: profile), filter: filter, replay: replay, settings: settings)
  }
}
