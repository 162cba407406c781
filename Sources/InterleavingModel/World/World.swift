import InterleavingWire

/// One run of a test under one schedule.
///
/// A strand runs until its next operation on something shared, and pauses there. Steps that touch nothing shared run
/// as soon as they can, because their order changes nothing. When only operations are left, the search picks one.
package final class World {
  package enum Ending {
    case passed
    case failed(Failure)
    /// The search wants no more of this run.
    case dropped
    /// The test uses something that only the real runtime can run.
    case outOfReach(feature: String)
    /// The model was too coarse for this test, so the search has to begin again.
    case needs([Refinement])
  }

  /// What the search decides about a run before it begins.
  package struct Plan {
    var search: any Search
    package var seed: Int = 0
    package var stretch: Int = 0
    package var refinements: Refinements = Refinements()
    var isSlowMachine: Bool = false
    var stepLimit: Int = Threshold.steps
    /// Whether the run will be shown, and so needs a witness.
    package var isRecorded: Bool = false
  }

  package let plan: Plan
  let search: any Search
  unowned(unsafe) let machine: any Machine  // The machine owns its world.
  package let witness: (any Witness)?

  package var timeline: Timeline = Timeline()
  package var state: RunState = RunState()
  package var random: SeededRandom
  package let mainActor: Resource = Resource(.actor)
  package private(set) lazy var mainQueue: Queue = Queue(.main, label: "main")
  package private(set) lazy var mainThread: Worker = Worker()

  /// What the fulfilments of all expectations compete for, once their order matters.
  private(set) lazy var fulfilmentOrder: Resource = Resource(.expectation)
  /// The test, if it runs on the main thread and waits in its run loop.
  var runLoopOwner: Strand?

  var strands: [Strand] = []
  package internal(set) var running: Strand
  var ready: Backlog<Strand> = Backlog()
  private(set) var pending: [Strand] = []
  private var enabled: [Strand] = []
  /// The tasks that are blocking a thread of the pool, the one that has taken the last, and the jobs left without.
  var poolBlockers: [Strand] = []
  var poolFiller: Strand?
  var heldBack: [Strand] = []
  /// Set from inside a job, to end the run at the next step.
  package var ending: Ending?
  /// Takes the place of whatever ending the run comes to.
  var lateEnding: Ending?

  private(set) var schedule: Schedule
  var scenario: ScenarioChoices = ScenarioChoices()
  private var decisions: Int = 0
  private var resources: UInt32 = 0
  var events: Int = 0
  package private(set) var steps: Int = 0
  /// How often a strand that could have gone on was made to give way.
  private(set) var preemptions: Int = 0
  private var stepLimit: Int
  /// The work that this run took, in units of about one step.
  private(set) var cost: Int = Threshold.costOfARun
  private var streak: (strand: Int, length: Int) = (0, 0)
  /// Whether the strand that the search is being offered first is the one that took the last step.
  private var isPreempting: Bool = false
  /// Whether the run was steered or cut short in a way that the search does not know about.
  package var isApproximate: Bool = false
  /// Why this run cannot be part of a proof.
  package var caveat: Caveat?
  /// Whether it has left something behind that a later run could find, so that no run may be dropped half way.
  package var hasLastingEffects: Bool = false
  var sawCancellation: Bool = false
  var hasWokenSpuriously: Bool = false
  /// The step at which a variable last changed.
  var lastWrite: Int = 0

  package init(_ plan: Plan, machine: any Machine, witness: (any Witness)?) {
    self.plan = plan
    self.machine = machine
    self.witness = witness
    (search, stepLimit) = (plan.search, plan.stepLimit)
    schedule = Schedule(seed: plan.seed)
    (schedule.isSlowMachine, schedule.refinements) = (plan.isSlowMachine, plan.refinements.generation)
    schedule.stretch = plan.stretch
    random = SeededRandom(seed: plan.seed)
    running = Strand(
      id: 0, clock: VectorClock(), parentage: Moment(strand: 0, tick: 0), family: Resource(.cancellation))
    mainActor.isolation = .mainActor
  }

  package var isOnMainActor: Bool { running.actor === mainActor }

  /// Runs to the end. The first strand to have been started is the test.
  package func run() -> Ending {
    let reached = loop(test: strands[0])
    var ending = lateEnding ?? reached
    if case .failed(var failure) = ending {
      tellWitness(of: failure.kind)
      failure.scenario = state.story?()
      ending = .failed(failure)
    }
    offerRacesOfTheBlocked()
    cost += steps
    return ending
  }

  private func loop(test: Strand) -> Ending {
    var (quietSteps, leftovers) = (0, 0)
    while true {
      if let ending { return ending }
      if machine.hasFailed { return .failed(Failure(.expectation)) }
      if test.isFinished { leftovers += 1 }
      if leftovers > Threshold.leftoverSteps {
        isApproximate = true
        return .passed
      }
      if steps >= stepLimit, !extendLimit() { return .failed(Failure(.livelock)) }
      if !test.isFinished { advanceTimeIfSpinning() }
      if quietSteps < Threshold.quietSteps || pending.isEmpty, let strand = ready.popFirst() {
        quietSteps += 1
        if let poolFiller, needsThread(strand, takenBy: poolFiller) { heldBack.append(strand) } else { resume(strand) }
        continue
      }
      quietSteps = 0
      enabled.removeAll(keepingCapacity: true)
      for strand in pending where isEnabled(strand) { enabled.append(strand) }
      cost += (pending.count + strands.count) / Threshold.strandsPerStep
      if !ready.isEmpty { isApproximate = true }
      if !timeline.settlers.isEmpty, !enabled.isEmpty, ready.isEmpty, enabled.allSatisfy(\.isUnhurried) {
        guard stepBeforeSettling(among: enabled) else { return .dropped }
      } else if !enabled.isEmpty {
        guard takeStep(among: enabled) else { return .dropped }
      } else if ready.isEmpty {
        if test.isFinished { return .passed }
        guard wakeSettlers() || advanceTime() else { return .failed(Failure(.stuck)) }
      }
    }
  }

  /// A loop that only reads, or that yields, sleeps or ignores a cancellation, gets no more time.
  private func extendLimit() -> Bool {
    let waits =
      sawCancellation || timeline.era + timeline.firings.count > Threshold.erasOfAWaitingLoop
      || timeline.mostYields > Threshold.yieldsOfAWaitingLoop || steps - lastWrite >= Threshold.stepsWithoutWriting
    guard plan.stepLimit == Threshold.steps, stepLimit < Threshold.workingSteps, !waits else { return false }
    stepLimit += Threshold.steps
    return true
  }

  /// Returns false if the search drops the run.
  func takeStep(among enabled: [Strand]) -> Bool {
    // By default a strand goes on until it must wait, and then the one that has waited longest takes over.
    let continuing = enabled.firstIndex { $0.id == streak.strand && !$0.hasJustYielded && !$0.isUnhurried }
    var preferred = streak.length < Threshold.longestStreak ? continuing ?? 0 : 0
    if enabled[preferred].isUnhurried {
      let next = enabled.first { !$0.isUnhurried } ?? nextAlarm(of: enabled)
      preferred = enabled.firstIndex { $0 === next }!
    }
    isPreempting = continuing == preferred
    guard let choice = search.pick(from: enabled, preferred: preferred, in: self) else { return false }
    if enabled.count > 1 { noteDecision(choice, preferred: preferred) }
    if isPreemption(enabled[choice], inPlaceOf: enabled[preferred]) { preemptions += 1 }
    let strand = enabled[choice]
    streak = (strand.id, strand.id == streak.strand ? streak.length + 1 : 1)
    strand.hasJustYielded = false
    pending.remove(at: pending.firstIndex { $0 === strand }!)
    perform(strand.operation.take()!, by: strand)
    if let due = strand.alarm.take() { ring(strand, due: due) } else { resume(strand) }
    return true
  }

  /// What there is to choose from, in a form that is the same in each run that got here by the same choices.
  func fingerprint(of strands: [Strand]) -> UInt32 {
    var fingerprint: UInt32 = 1
    for strand in strands {
      let resource = strand.operation!.resource
      if resource.number == 0 {
        resources += 1
        resource.number = resources
      }
      fingerprint = (fingerprint &* 31 &+ UInt32(strand.id)) &* 31 &+ resource.number
    }
    return fingerprint
  }

  /// Whether picking this strand stops one that could go on, or lets a timer fire early.
  func isPreemption(_ strand: Strand, inPlaceOf preferred: Strand) -> Bool {
    strand !== preferred && (isPreempting || strand.isUnhurried)
  }

  /// A number below `count`. The search tries each. Call it from inside a job.
  package func choose(among count: Int, for question: Question) -> Int {
    guard let choice = decide(among: count, for: question) else { abandon(.dropped) }
    return choice
  }

  func decide(among count: Int, for question: Question) -> Int? {
    guard count > 1 else { return 0 }
    guard let choice = search.choose(among: count, for: question, in: self) else { return nil }
    noteDecision(choice, preferred: 0)
    return choice
  }

  private func noteDecision(_ choice: Int, preferred: Int) {
    if choice != preferred { schedule.switches.append(Schedule.Switch(decision: decisions, choice: choice)) }
    decisions += 1
  }

  private func resume(_ strand: Strand) {
    if !poolBlockers.isEmpty { notePoolUse(by: strand) }
    steps += 1
    strand.lastStep = steps
    running = strand
    machine.enter(strand)
  }

  func post(_ operation: Operation, for strand: Strand) {
    strand.operation = operation
    pending.append(strand)
  }
}
