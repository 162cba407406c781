import Curriculum
import Exploration
import Toolchains

extension Judge {
  private static let demoCheck: SourceFile = SourceFile(
    path: "DemoCheck.swift",
    bytes: Array(
      """
      import Interleaving
      import Testing

      @Test(.everySchedule) func demoShows() async throws { try await demo() }
      """.utf8))

  /// What a lesson's example shows under each schedule. It must declare `func demo() async`.
  public func outcomes(of source: SourceFile, profile: Profile) async throws -> Set<String> {
    let unit = CompilationUnit(sources: [source], checks: [Self.demoCheck], profile: profile)
    let library = try await libraries.library()
    return try await cached(["outcomes"], unit: unit, library: library) {
      guard case .built(let program) = try await builder.build(unit, library: library, by: buildReusingChecks) else {
        return (["(does not build)"], false)
      }
      let (outcomes, isRepeatable) = try await explorer.outcomes(of: program)
      return (outcomes, isRepeatable)
    }
  }

  /// Runs one check with the learner as its scheduler. Each choice is an index into the options of the state before.
  public func play(_ attempt: Attempt, check: String, choices: [Int]) async throws -> PlayState {
    let build = try await builder.keptBuild(of: CompilationUnit(attempt), by: buildReusingChecks)
    guard case .built(let program) = build else {
      let outcome = CheckResult(name: check, title: check, passed: false, messages: ["the file does not compile"])
      return PlayState(trace: [], options: [], outcome: outcome)
    }
    return try await explorer.play(program, check: check, choices: choices)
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
