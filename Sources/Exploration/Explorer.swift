import Foundation
import InterleavingWire
import Toolchains
import Tracing

/// Runs anybody's Swift Testing files under every schedule. It never prints.
package struct Explorer: Sendable {
  let builder: ProgramBuilder

  package init(builder: ProgramBuilder) { self.builder = builder }

  var limits: Limits { builder.options.limits }

  /// Builds a unit, and runs the tests that match `filter`, or else the one schedule that a `replay` token names.
  package func explore(
    _ unit: CompilationUnit, filter: String?, replay: String?, settings: ExploreSettings = ExploreSettings(),
    progress: (ExploreProgress) -> Void = { _ in }
  ) async throws -> Judgement {
    let request = try Request(settings, filter: filter, replay: replay, of: unit)
    let library = try await builder.libraries.library()
    switch try await builder.build(unit, library: library) {
    case .failed(let failure): return Judgement(id: "explore", failure: failure, engine: library.engine)
    case .built(let program):
      let transcript = try await relay(program, request, jobs: settings.jobs).transcript(progress: progress)
      return try await judge(program, id: "explore", transcript).judgement
    }
  }

  /// Runs every test of a program that is built already, in one process.
  package func explore(_ program: Program, settings: ExploreSettings) async throws -> Judgement {
    let request = try Request(settings, filter: nil, replay: nil, of: program.unit)
    return try await judge(program, id: "explore", transcript(of: program, request)).judgement
  }

  func relay(_ program: Program, _ request: Request, jobs: Int) -> Relay {
    Relay(request: request, jobs: jobs, limits: limits, launch: { try await run(program, $0, onRecord: $1) })
  }

  /// Runs every test. With `tracesPasses`, those that pass have a trace and a timeline too.
  package func judge(_ program: Program, id: String, tracesPasses: Bool, isSlowMachine: Bool = false) async throws
    -> (judgement: Judgement, isRepeatable: Bool)
  {
    let request = Request(goal: tracesPasses ? .trace : .verdict, isSlowMachine: isSlowMachine)
    return try await judge(program, id: id, transcript(of: program, request))
  }

  private func judge(_ program: Program, id: String, _ transcript: Transcript) async throws
    -> (judgement: Judgement, isRepeatable: Bool)
  {
    let judgement = await assessment(of: program).judgement(id: id, from: transcript)
    // A trace that was cut short must not be taken for a whole one.
    try Task.checkCancellation()
    return (judgement, Self.isRepeatable(judgement, transcript: transcript))
  }

  func assessment(of program: Program) -> Assessment {
    Assessment(
      unit: program.unit, engine: program.engine, limits: limits, warnings: program.warnings,
      tracer: Tracer(program: program))
  }

  /// Whether running again would give the same judgement. Limits and sampling on the real runtime depend on luck.
  static func isRepeatable(_ judgement: Judgement, transcript: Transcript) -> Bool {
    guard judgement.engine == .exploring, [.passed, .checksFailed, .crashed].contains(judgement.verdict),
      transcript.strayDeath == nil, transcript.strayFailures.isEmpty
    else { return false }
    // The engine adds a note when the code is not repeatable. A failure outside its control may be a fluke.
    return judgement.checks.allSatisfy { $0.note == nil && ($0.passed || $0.replay != nil) }
  }
}

extension Request {
  init(_ settings: ExploreSettings, filter: String?, replay: String?, of unit: CompilationUnit) throws(JudgeError) {
    self.init(
      budget: settings.budget,
      filter: filter.map { (try? Regex($0)) == nil ? NSRegularExpression.escapedPattern(for: $0) : $0 })
    (seed, isSlowMachine) = (settings.seed, settings.isSlowMachine)
    guard let replay else { return }
    let token = try ReplayToken(replay, for: unit)
    (goal, self.filter) = (.replay(token.schedule), CheckName.filter(for: token.check))
  }
}
