import InterleavingWire
import Toolchains
import Tracing

extension Explorer {
  /// What a program's first test shows under each schedule.
  package func outcomes(of program: Program) async throws -> (outcomes: Set<String>, isRepeatable: Bool) {
    let check = try await transcript(of: program, Request(goal: .outcomes)).checks.first
    if check?.signal?.cause == .endlessLoop { return (["(endlessLoop)"], false) }
    guard check?.signal == nil, let report = check?.reports.last else {
      return ([RunOutcome.failed(.crash).text], false)
    }
    let outcomes = report.outcomes ?? [.failed(report.failure?.kind ?? .crash)]
    return (Set(outcomes.map(\.text)), program.engine == .exploring && report.caveat == nil)
  }

  /// Runs one check with the user as its scheduler. Each choice is an index into the options of the state before.
  package func play(_ program: Program, check: String, choices: [Int]) async throws -> PlayState {
    let request = Request(goal: .play(choices: choices), filter: CheckName.filter(for: check))
    let transcript = try await transcript(of: program, request)
    let run = transcript.checks.first?.reports.first?.run ?? RecordedRun()
    let (steps, options) = await Tracer(program: program).position(in: run)
    guard options.isEmpty else { return PlayState(trace: steps, options: options, outcome: nil) }
    var outcome = await assessment(of: program).judgement(id: check, from: transcript).checks.first
    // It names tasks by the letters of another trace.
    outcome?.cause = nil
    outcome?.trace = steps
    return PlayState(trace: steps, options: [], outcome: outcome)
  }
}
