import Curriculum
import Foundation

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
    let library = try await builder.library()
    return try await cached(["outcomes"], unit: unit, library: library) {
      guard case .built(let program) = try await build(unit, library: library) else {
        return (["(does not build)"], false)
      }
      let transcript = try await transcript(of: program, filter: nil, environment: ["INTERLEAVING_OUTCOMES": "1"])
      guard let exploration = transcript.checks.first?.explorations.last else { return (["(crash)"], false) }
      let outcomes = RecordedRun(record: exploration.line)?.outcomes ?? ["(\(exploration.record.failure ?? "crash"))"]
      return (Set(outcomes), library.engine == .exploring && exploration.record.note == nil)
    }
  }

  /// Runs one check with the learner as its scheduler. Each choice is an index into the options of the state before.
  public func play(_ attempt: Attempt, check: String, choices: [Int]) async throws -> PlayState {
    guard case .built(let program) = try await keptBuild(of: CompilationUnit(attempt)) else {
      let outcome = CheckResult(name: check, title: check, passed: false, messages: ["the file does not compile"])
      return PlayState(trace: [], options: [], outcome: outcome)
    }
    let environment = ["INTERLEAVING_PLAY": choices.map(String.init).joined(separator: ",")]
    let transcript = try await transcript(of: program, filter: Self.filter(forCheck: check), environment: environment)
    var state = await Tracer.playState(
      record: transcript.checks.first?.explorations.first?.line ?? Data(), program: program)
    guard state.options.isEmpty else { return state }
    state.outcome = await assessment(of: program).judgement(id: attempt.exercise.id, from: transcript).checks.first
    // It names tasks by the letters of another trace.
    state.outcome?.cause = nil
    state.outcome?.trace = state.trace
    return state
  }
}
