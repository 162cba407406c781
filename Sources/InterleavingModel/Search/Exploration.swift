import InterleavingWire

/// Explores one test case: searches for a schedule that fails, makes it small, and has it recorded.
package final class Exploration {
  package enum Result {
    case explored(SearchReport, issues: [[UInt8]])
    case outOfReach(feature: String)
  }

  /// Runs the test once, from a fresh start.
  package typealias Subject = (World.Plan) -> Run

  private enum Interruption: Error {
    case outOfReach(feature: String)
    case needs(Refinement)
  }

  private let subject: Subject
  private let request: Request
  private let refinements: Set<Refinement>
  private var report: SearchReport = SearchReport()
  private var issues: [[UInt8]] = []
  private var outcomes: Set<RunOutcome> = []
  private var hasPassed: Bool = false
  private var spent: Int = 0
  private var runs: Int = 0

  private init(_ request: Request, refinements: Set<Refinement>, subject: @escaping Subject) {
    self.request = request
    self.refinements = refinements
    self.subject = subject
  }

  package static func explore(_ request: Request, subject: @escaping Subject) -> Result {
    var refinements: Set<Refinement> = []
    while true {
      let exploration = Exploration(request, refinements: refinements, subject: subject)
      do {
        try exploration.answer()
        return .explored(exploration.report, issues: exploration.issues)
      } catch {
        switch error {
        case .outOfReach(let feature): return .outOfReach(feature: feature)
        case .needs(let refinement): refinements.insert(refinement)
        }
      }
    }
  }

  private func answer() throws(Interruption) {
    switch request.goal {
    case .play(let choices):
      let asks = try run(Replay(Schedule())).world.sawCancellation
      show(try run(Play(choices: choices, asksAboutCancellation: asks), isRecorded: true))
      report.schedules = 1
    case .replay(let schedule):
      show(try retell(schedule))
      report.schedules = 1
    case .outcomes:
      _ = try search()
      report.outcomes = Array(outcomes)
    case .verdict, .trace:
      if let failed = try search() { return try explain(failed) }
      if request.goal == .trace {
        report.run = try retell(Schedule()).recording
      } else if runs > 1 {
        _ = try run(Replay(Schedule()))  // What is printed should be a whole run's output.
      }
    }
  }

  /// Returns the first run that fails.
  private func search() throws(Interruption) -> Run? {
    let systematic = SystematicSearch(reduces: request.strategy != .unreduced)
    var isExact = true
    while spent < request.budget, report.caveat == nil, systematic.beginRun() {
      let run = try run(systematic)
      if run.world.isApproximate { isExact = false }
      report.caveat = run.world.caveat
      guard tally(run) else { continue }
      if !hasPassed { hasPassed = try findsAPass(with: systematic) }
      return run
    }
    if systematic.hasDiverged, report.caveat == nil { report.caveat = .notRepeatable }
    report.isExhaustive = isExact && systematic.isComplete && report.caveat == nil
    let (sampling, allowance) = (ProbabilisticSearch(), spent + request.budget / Threshold.samplingDivisor)
    while !report.isExhaustive, spent < allowance, sampling.beginRun() {
      if case let run = try run(sampling, seed: runs), tally(run) { return run }
    }
    return nil
  }

  /// Counts the run, and says whether it ends the search.
  private func tally(_ run: Run) -> Bool {
    if case .dropped = run.ending { return false }
    report.schedules += 1
    if request.goal == .outcomes {
      outcomes.insert(run.outcome)
      return false
    }
    if run.failure == nil { hasPassed = true }
    return run.failure != nil
  }

  /// The very first schedule failed. A short look tells a bug of order from code that is plain wrong.
  private func findsAPass(with search: any Search) throws(Interruption) -> Bool {
    for _ in 0..<Threshold.secondLookRuns
    where spent < request.budget / Threshold.secondLookDivisor && search.beginRun() {
      if case .passed = try run(search).ending { return true }
    }
    return false
  }

  private func explain(_ failed: Run) throws(Interruption) {
    let smallest = try minimize(failed)
    let isEndless = smallest.failure?.kind == .livelock
    let limit = isEndless ? Self.startOfLoop(in: smallest.world) + Threshold.shownLoopSteps : Threshold.steps
    let retold = try retell(smallest.world.schedule, limit: limit)
    guard retold.failure?.kind == smallest.failure?.kind else {
      report.caveat = .notRepeatable
      return show(failed)
    }
    show(retold)
  }

  /// Leaves out each switch that the failure does not need.
  private func minimize(_ failed: Run) throws(Interruption) -> Run {
    var (smallest, index) = (failed, failed.world.schedule.switches.count - 1)
    let allowance = spent + request.budget / Threshold.shrinkingDivisor
    while index >= 0, spent < allowance, failed.failure?.kind != .livelock {
      var schedule = smallest.world.schedule
      schedule.switches.remove(at: index)
      let run = try run(Replay(schedule), seed: schedule.seed)
      if run.failure?.kind == failed.failure?.kind { smallest = run }
      index = min(index, smallest.world.schedule.switches.count) - 1
    }
    return smallest
  }

  /// The last step of any strand that stopped early in the run, and so is no part of the loop.
  private static func startOfLoop(in world: World) -> Int {
    world.strands.map(\.lastStep).filter { $0 < world.steps / 4 }.max() ?? 0
  }

  private func show(_ run: Run) {
    (report.failure, report.run, issues) = (run.failure, run.recording, run.issues)
    report.failure?.schedule = run.world.schedule
    report.failure?.dependsOnOrder = hasPassed
  }

  private func retell(_ schedule: Schedule, limit: Int = Threshold.steps) throws(Interruption) -> Run {
    try run(Replay(schedule), seed: schedule.seed, isRecorded: true, limit: limit)
  }

  private func run(
    _ search: any Search, seed: Int = 0, isRecorded: Bool = false, limit: Int = Threshold.steps
  ) throws(Interruption) -> Run {
    let run = subject(
      World.Plan(search: search, seed: seed, refinements: refinements, stepLimit: limit, isRecorded: isRecorded))
    spent += run.world.cost
    runs += 1
    switch run.ending {
    case .outOfReach(let feature): throw .outOfReach(feature: feature)
    case .needs(let refinement): throw .needs(refinement)
    default: return run
    }
  }
}
