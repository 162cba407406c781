import InterleavingWire
import Toolchains
import Tracing

extension Explorer {
  /// The outcome that stands for those that a proof's search did not reach.
  package static let doubt: String = "(perhaps more: not every schedule could be tried)"

  /// What a program's first test shows under each schedule. A proof allows for a slow machine, and an unfinished
  /// search is then an outcome of its own.
  package func outcomes(of program: Program, asProof: Bool = false) async throws
    -> (outcomes: Set<String>, isRepeatable: Bool)
  {
    let check = try await transcript(of: program, Request(goal: .outcomes, isSlowMachine: asProof)).checks.first
    if check?.signal?.cause == .endlessLoop { return (["(endlessLoop)"], false) }
    guard check?.signal == nil, let report = check?.reports.last else {
      return ([RunOutcome.failed(.crash).text], false)
    }
    let outcomes = report.outcomes ?? [.failed(report.failure?.kind ?? .crash)]
    let doubt = asProof && !report.isExhaustive ? [Self.doubt] : []
    return (Set(outcomes.map(\.text) + doubt), program.engine == .exploring && report.caveat == nil)
  }

  /// The steps of a schedule in which the program's first test has that outcome. Empty when none is found.
  package func order(of outcome: String, in program: Program) async throws -> [TraceStep] {
    func report(for goal: Request.Goal) async throws -> SearchReport? {
      try await transcript(of: program, Request(goal: goal, isSlowMachine: true)).checks.first?.reports.last
    }
    let isWanted = { (found: RunOutcome) in found.text == outcome || (found.text.isEmpty && outcome == "(nothing)") }
    guard let wanted = try await report(for: .outcomes)?.outcomes?.first(where: isWanted),
      let run = try await report(for: .order(of: wanted))?.run
    else { return [] }
    return await Tracer(program: program).trace(of: run, failure: nil, dependsOnOrder: false).steps
  }

  /// Runs one check with the user as its scheduler. Each choice is an index into the options of the state before.
  package func play(_ program: Program, check: String, choices: [Int], isSlowMachine: Bool = false) async throws
    -> PlayState
  {
    let filter = CheckName.filter(for: check)
    var request = Request(goal: .play(choices: choices), filter: filter, isSlowMachine: isSlowMachine)
    if program.unit.isPackage { request.scope = .all }
    return await state(of: program, check: check, after: try await transcript(of: program, request))
  }

  private func state(of program: Program, check: String, after transcript: Transcript) async -> PlayState {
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

/// A run before its lines are looked up, which is enough to tell it from another run of the same program.
package struct Glimpse: Sendable {
  package struct Deed: Sendable, Equatable {
    package let strand: Int
    fileprivate let action: Mark.Action
    fileprivate let frames: [UInt]
  }

  package let deeds: [Deed]
  /// The strand of each choice ahead. Empty at the end.
  package let options: [Int]
  package let failure: FailureKind?
  /// False when the process ended before the engine could say how the run went.
  package let isReported: Bool
  package var output: [UInt8] { transcript.output }
  fileprivate let transcript: Transcript

  fileprivate init(_ transcript: Transcript) {
    let report = transcript.checks.first?.reports.first
    deeds = report?.run?.marks.map { Deed(strand: $0.strand, action: $0.action, frames: $0.frames) } ?? []
    options = report?.run?.options.map(\.strand) ?? []
    failure = report?.failure?.kind
    isReported = report != nil
    self.transcript = transcript
  }
}

extension Explorer {
  /// Where some choices lead. With none at all, the run that the search finds to fail.
  package func glimpse(of program: Program, check: String, choices: [Int]?) async throws -> Glimpse {
    let request = Request(goal: choices.map { .play(choices: $0) } ?? .verdict, filter: CheckName.filter(for: check))
    return Glimpse(try await transcript(of: program, request))
  }

  /// A run for each of the first few outcomes of the program's first test, and nil for the rest.
  package func glimpses(ofOutcomesOf program: Program, atMost count: Int) async throws -> [(String, Glimpse?)] {
    let report = try await transcript(of: program, Request(goal: .outcomes)).checks.first?.reports.last
    var found: [(String, Glimpse?)] = []
    for outcome in (report?.outcomes ?? []).sorted(by: { $0.text < $1.text }) {
      let run = found.count < count ? try await transcript(of: program, Request(goal: .order(of: outcome))) : nil
      found.append((outcome.text, run.map(Glimpse.init)))
    }
    return found
  }

  package func state(of program: Program, check: String, at glimpse: Glimpse) async -> PlayState {
    await state(of: program, check: check, after: glimpse.transcript)
  }
}
