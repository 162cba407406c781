import InterleavingHooks

/// Explores one test case: searches for a schedule that fails, makes it small, and tells its story.
final class Exploration {
  enum Result {
    case explored(Finding)
    case outOfReach(feature: String)
  }

  /// What is left of a run.
  private final class Run {
    let world: World
    let ending: World.Ending
    let issues: [Records.Record]
    let failure: FailureKind?

    init(world: World, ending: World.Ending, issues: [Records.Record]) {
      self.world = world
      self.ending = ending
      self.issues = issues
      failure = if case .failed(let kind, _) = ending { kind } else { nil }
    }
  }

  private enum Interruption: Error {
    case outOfReach(feature: String)
    case sawTryLock
  }

  private let body: TestBody
  private let request: Request = .current
  private let unlocksAreOperations: Bool
  private var finding: Finding = Finding()
  private var outcomes: Set<String> = []
  private var spent: Int = 0
  private var runs: Int = 0

  private init(_ body: @escaping TestBody, unlocksAreOperations: Bool) {
    self.body = body
    self.unlocksAreOperations = unlocksAreOperations
  }

  /// Takes over the calling thread until it is done.
  static func run(_ body: @escaping TestBody, unlocksAreOperations: Bool = false) -> Result {
    let globals = Runtime.globals
    interleaving_adopt_thread()
    interleaving_capture_output()
    defer {
      Runtime.globals = globals
      interleaving_release_output()
    }
    do {
      return .explored(try Exploration(body, unlocksAreOperations: unlocksAreOperations).answer())
    } catch {
      interleaving_discard_output()
      guard case .outOfReach(let feature) = error else { return run(body, unlocksAreOperations: true) }
      return .outOfReach(feature: feature)
    }
  }

  private func answer() throws(Interruption) -> Finding {
    if let choices = request.choices {
      let asks = try run(Replay(Schedule(seed: 0))).world.sawCancellation
      return report(try run(Play(choices: choices, asksAboutCancellation: asks), recorder: Recorder()), schedules: 1)
    }
    if let schedule = request.replay.flatMap(Schedule.init(text:)) { return report(try retell(schedule), schedules: 1) }
    if let failed = try search() { return try explain(failed) }
    if request.wantsOutcomes {
      finding.run = Request.json(outcomes: outcomes)
    } else if request.wantsTrace {
      finding.run = try retell(Schedule(seed: 0)).world.recorder!.json
    } else if runs > 1 {
      _ = try run(Replay(Schedule(seed: 0)))  // What is printed should be a whole run's output.
    }
    return finding
  }

  /// Returns the first run that fails.
  private func search() throws(Interruption) -> Run? {
    let systematic = SystematicSearch(reduces: request.reduces)
    var isExact = true
    while spent < request.budget, finding.note == nil, systematic.beginRun() {
      let run = try run(systematic)
      if run.world.isApproximate { isExact = false }
      if run.world.usedRandomness { finding.note = Self.randomnessNote }
      guard tally(run) else { continue }
      if !finding.dependsOnOrder { finding.dependsOnOrder = try findsAPass(with: systematic) }
      return run
    }
    if systematic.hasDiverged, finding.note == nil { finding.note = Self.divergenceNote }
    finding.exhaustive = isExact && systematic.isComplete && finding.note == nil
    let (sampling, allowance) = (ProbabilisticSearch(), spent + request.budget / 3)
    while !finding.exhaustive, spent < allowance, sampling.beginRun() {
      if case let run = try run(sampling, seed: runs), tally(run) { return run }
    }
    finding.dependsOnOrder = false
    return nil
  }

  /// Counts the run, and says whether it ends the search.
  private func tally(_ run: Run) -> Bool {
    if case .dropped = run.ending { return false }
    finding.schedules += 1
    if request.wantsOutcomes {
      outcomes.insert(Request.outcome(shown: run.world.state.shown, failure: run.failure))
      return false
    }
    if run.failure == nil { finding.dependsOnOrder = true }
    return run.failure != nil
  }

  /// The very first schedule failed. A short look tells a bug of order from code that is plain wrong.
  private func findsAPass(with search: any Search) throws(Interruption) -> Bool {
    for _ in 0..<24 where spent < request.budget / 20 && search.beginRun() {
      if case .passed = try run(search).ending { return true }
    }
    return false
  }

  private func explain(_ failed: Run) throws(Interruption) -> Finding {
    let smallest = try minimize(failed)
    // A loop that never ends is told up to its first few rounds.
    let limit = smallest.failure == .livelock ? Self.startOfLoop(in: smallest.world) + 60 : World.stepLimit
    let retold = try retell(smallest.world.schedule, limit: limit)
    guard retold.failure == smallest.failure else {
      finding.note = Self.divergenceNote
      return report(failed, schedules: finding.schedules)
    }
    return report(retold, schedules: finding.schedules)
  }

  /// Leaves out each switch that the failure does not need.
  private func minimize(_ failed: Run) throws(Interruption) -> Run {
    var (smallest, index) = (failed, failed.world.schedule.switches.count - 1)
    let allowance = spent + request.budget / 4
    while index >= 0, spent < allowance, failed.failure != .livelock {
      var schedule = smallest.world.schedule
      schedule.switches.remove(at: index)
      let run = try run(Replay(schedule), seed: schedule.seed)
      if run.failure == failed.failure { smallest = run }
      index = min(index, smallest.world.schedule.switches.count) - 1
    }
    return smallest
  }

  private static func startOfLoop(in world: World) -> Int {
    world.strands.map(\.lastStep).filter { $0 < world.steps / 4 }.max() ?? 0
  }

  private func report(_ run: Run, schedules: Int) -> Finding {
    if case .failed(let kind, let summary) = run.ending {
      (finding.failure, finding.summary, finding.schedule) = (kind, summary, run.world.schedule.text)
    }
    (finding.schedules, finding.issues, finding.run) = (schedules, run.issues, run.world.recorder?.json ?? .null)
    return finding
  }

  private func retell(_ schedule: Schedule, limit: Int = World.stepLimit) throws(Interruption) -> Run {
    try run(Replay(schedule), seed: schedule.seed, recorder: Recorder(), limit: limit)
  }

  private func run(
    _ search: any Search, seed: Int = 0, recorder: Recorder? = nil, limit: Int = World.stepLimit
  ) throws(Interruption) -> Run {
    if runs % 64 == 0 || spent / runs > 1000 { interleaving_renew_time_limit() }
    interleaving_discard_output()
    Runtime.resetGlobals()
    Records.beginRun()
    let world = World(
      search: search, seed: seed, recorder: recorder, unlocksAreOperations: unlocksAreOperations, limit: limit)
    let run = Run(world: world, ending: world.run(body), issues: Records.endRun())
    spent += world.cost
    runs += 1
    switch run.ending {
    case .outOfReach(let feature): throw .outOfReach(feature: feature)
    case .sawTryLock: throw .sawTryLock
    default: return run
    }
  }

  private static let randomnessNote: String =
    "This test draws random numbers, so its runs are not repeatable. Schedules and numbers were both sampled."
  private static let divergenceNote: String = """
    This test is not repeatable: the same choices led to different steps, so its schedules were sampled. \
    Look for state that outlives a run, or an order that depends on addresses.
    """
}
