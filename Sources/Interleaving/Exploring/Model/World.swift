import InterleavingHooks

/// One run of a test under one schedule.
///
/// A strand runs until its next operation on something shared, and pauses there. Steps that touch nothing shared run
/// as soon as they can, because their order changes nothing. When only operations are left, the search picks one.
final class World {
  enum Ending {
    case passed
    case failed(FailureKind, summary: String?)
    /// The search wants no more of this run.
    case dropped
    case outOfReach(feature: String)
    /// The run has shown that unlocking must be an operation too, so the search has to begin again.
    case sawTryLock
  }

  static let stepLimit: Int = 200_000
  /// The limit for a run that looks like a long job, not like a loop that waits.
  private static let workingStepLimit: Int = 2_000_000
  /// How long tasks may go on once the test has returned.
  private static let leftoverSteps: Int = 1000
  /// How many operations in a row one strand gets, by default, while others wait.
  private static let longestStreak: Int = 32

  /// Only the exploring thread touches it, and only that thread is ever hooked.
  nonisolated(unsafe) static var active: World!
  static var current: World? { interleaving_is_hooked() ? active : nil }

  let search: any Search
  let recorder: Recorder?
  let unlocksAreOperations: Bool
  private let firstLimit: Int
  private var limit: Int

  var memory: Memory = Memory()
  var timeline: Timeline = Timeline()
  var state: RunState = RunState()
  var random: SeededRandom
  let mainActor: Resource = Resource(.actor)

  private(set) var strands: [Strand] = []
  var running: Strand
  var ready: ArraySlice<Strand> = []
  private(set) var pending: [Strand] = []
  private var enabled: [Strand] = []
  var birth: Birth?
  var isCreating: Bool = false
  var ending: Ending?

  private(set) var schedule: Schedule
  private var decisions: Int = 0
  var events: Int = 0
  private(set) var steps: Int = 0
  /// The work that this run took, in units of about one step.
  private(set) var cost: Int = 8
  private var streak: (strand: Int, length: Int) = (0, 0)
  /// Whether the run was steered or cut short in a way that the search does not know about.
  var isApproximate: Bool = false
  var usedRandomness: Bool = false
  var sawCancellation: Bool = false
  /// The step at which a variable last changed.
  var lastWrite: Int = 0

  init(search: any Search, seed: Int, recorder: Recorder?, unlocksAreOperations: Bool, limit: Int) {
    self.search = search
    self.recorder = recorder
    self.unlocksAreOperations = unlocksAreOperations
    (firstLimit, self.limit) = (limit, limit)
    schedule = Schedule(seed: seed)
    random = SeededRandom(seed: seed)
    running = Strand(id: 0, clock: VectorClock(), family: Resource(.cancellation))
    mainActor.executor = Runtime.mainExecutor
    mainActor.name = "MainActor"
  }

  func run(_ body: @escaping TestBody) -> Ending {
    Self.active = self
    interleaving_set_hooked(true)
    Task { await Records.recordingErrors(body) }
    interleaving_set_hooked(false)
    let ending = loop(test: strands[0])
    if case .failed(let kind, _) = ending { recorder?.noteEnd(of: self, kind) }
    for strand in pending where !isEnabled(strand) { offerRaces(ofBlocked: strand) }
    cost += steps + Int(interleaving_take_work()) / 64
    memory.reset()
    Fiber.reclaimAll()
    return ending
  }

  private func loop(test: Strand) -> Ending {
    var (quietSteps, leftovers) = (0, 0)
    while true {
      if let ending { return ending }
      if Records.hasFailed { return .failed(.expectation, summary: nil) }
      if test.isFinished { leftovers += 1 }
      if leftovers > Self.leftoverSteps {
        isApproximate = true
        return .passed
      }
      if steps >= limit, !extendLimit() { return .failed(.livelock, summary: nil) }
      if !test.isFinished { advanceTimeIfSpinning() }
      // A strand that loops without touching anything shared must not keep the others out for ever.
      if quietSteps < 5000 || pending.isEmpty, let strand = ready.popFirst() {
        quietSteps += 1
        resume(strand)
        continue
      }
      quietSteps = 0
      enabled.removeAll(keepingCapacity: true)
      for strand in pending where isEnabled(strand) { enabled.append(strand) }
      cost += (pending.count + strands.count) / 16
      if !ready.isEmpty { isApproximate = true }
      if !enabled.isEmpty {
        guard takeStep() else { return .dropped }
      } else if ready.isEmpty {
        if test.isFinished { return .passed }
        guard wakeSettlers() || advanceTime() else { return .failed(.stuck, summary: nil) }
      }
    }
  }

  /// A loop that only reads, or that yields, sleeps or ignores a cancellation, gets no more time.
  private func extendLimit() -> Bool {
    let waits = sawCancellation || timeline.era > 1000 || timeline.mostYields > 20_000
    guard firstLimit == Self.stepLimit, limit < Self.workingStepLimit, steps - lastWrite < 10_000, !waits else {
      return false
    }
    limit += Self.stepLimit
    interleaving_renew_time_limit()
    return true
  }

  private func takeStep() -> Bool {
    // By default a strand goes on until it must wait, and then the one that has waited longest takes over.
    let continuing = enabled.firstIndex { $0.id == streak.strand && !$0.hasJustYielded }
    let preferred = streak.length < Self.longestStreak ? continuing ?? 0 : 0
    guard let choice = search.pick(from: enabled, preferred: preferred, in: self) else { return false }
    if enabled.count > 1 { noteDecision(choice, preferred: preferred) }
    let strand = enabled[choice]
    streak = (strand.id, strand.id == streak.strand ? streak.length + 1 : 1)
    strand.hasJustYielded = false
    pending.remove(at: pending.firstIndex { $0 === strand }!)
    perform(strand.operation.take()!, by: strand)
    resume(strand)
    return true
  }

  func chooseValue(among count: Int, meanings: [String]? = nil) -> Int {
    guard count > 1 else { return 0 }
    guard let choice = search.choose(among: count, meanings: meanings, in: self) else { abandon(.dropped) }
    noteDecision(choice, preferred: 0)
    return choice
  }

  private func noteDecision(_ choice: Int, preferred: Int) {
    if choice != preferred { schedule.switches.append(Schedule.Switch(decision: decisions, choice: choice)) }
    decisions += 1
  }

  private func resume(_ strand: Strand) {
    steps += 1
    strand.lastStep = steps
    running = strand
    let fiber = strand.fiber ?? Fiber.take()
    strand.fiber = fiber
    fiber.enter()
  }

  /// A strand that follows on from what the running one has done.
  func spawn(family: Resource? = nil) -> Strand {
    // The task that starts the test is no strand, and has no history.
    let clock = strands.isEmpty ? VectorClock() : running.publish()
    let strand = Strand(id: strands.count, clock: clock, family: family ?? Resource(.cancellation))
    strands.append(strand)
    recorder?.noteStart(of: strand)
    return strand
  }

  func post(_ operation: Operation, for strand: Strand) {
    strand.operation = operation
    pending.append(strand)
  }

  /// Ends the run from inside a job. The job's fiber is never entered again.
  func abandon(_ ending: Ending) -> Never {
    self.ending = ending
    Fiber.pause()
    fatalError("An abandoned fiber was resumed.")
  }
}
