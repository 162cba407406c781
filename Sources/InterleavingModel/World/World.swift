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
    case needs(Refinement)
  }

  /// What the search decides about a run before it begins.
  package struct Plan {
    var search: any Search
    var seed: Int = 0
    var refinements: Set<Refinement> = []
    var stepLimit: Int = Threshold.steps
    /// Whether the run will be shown, and so needs a witness.
    package var isRecorded: Bool = false
  }

  let plan: Plan
  let search: any Search
  unowned(unsafe) let machine: any Machine  // The machine owns its world.
  package let witness: (any Witness)?

  package var timeline: Timeline = Timeline()
  package var state: RunState = RunState()
  package var random: SeededRandom
  package let mainActor: Resource = Resource(.actor)

  var strands: [Strand] = []
  package internal(set) var running: Strand
  var ready: ArraySlice<Strand> = []
  private(set) var pending: [Strand] = []
  private var enabled: [Strand] = []
  /// Set from inside a job, to end the run at the next step.
  package var ending: Ending?

  private(set) var schedule: Schedule
  private var decisions: Int = 0
  var events: Int = 0
  private(set) var steps: Int = 0
  private var stepLimit: Int
  /// The work that this run took, in units of about one step.
  package var cost: Int = Threshold.costOfARun
  private var streak: (strand: Int, length: Int) = (0, 0)
  /// Whether the run was steered or cut short in a way that the search does not know about.
  var isApproximate: Bool = false
  /// Why this run cannot be part of a proof.
  package var caveat: Caveat?
  var sawCancellation: Bool = false
  /// The step at which a variable last changed.
  var lastWrite: Int = 0

  package init(_ plan: Plan, machine: any Machine, witness: (any Witness)?) {
    self.plan = plan
    self.machine = machine
    self.witness = witness
    (search, stepLimit) = (plan.search, plan.stepLimit)
    schedule = Schedule(seed: plan.seed)
    random = SeededRandom(seed: plan.seed)
    running = Strand(id: 0, clock: VectorClock(), family: Resource(.cancellation))
    mainActor.isolation = .mainActor
  }

  package var isOnMainActor: Bool { running.actor === mainActor }

  /// Runs to the end. The first strand to have been started is the test.
  package func run() -> Ending {
    let ending = loop(test: strands[0])
    if case .failed(let failure) = ending { tellWitness(of: failure.kind) }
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
        resume(strand)
        continue
      }
      quietSteps = 0
      enabled.removeAll(keepingCapacity: true)
      for strand in pending where isEnabled(strand) { enabled.append(strand) }
      cost += (pending.count + strands.count) / Threshold.strandsPerStep
      if !ready.isEmpty { isApproximate = true }
      if !enabled.isEmpty {
        guard takeStep() else { return .dropped }
      } else if ready.isEmpty {
        if test.isFinished { return .passed }
        guard wakeSettlers() || advanceTime() else { return .failed(Failure(.stuck)) }
      }
    }
  }

  /// A loop that only reads, or that yields, sleeps or ignores a cancellation, gets no more time.
  private func extendLimit() -> Bool {
    let waits =
      sawCancellation || timeline.era > Threshold.erasOfAWaitingLoop
      || timeline.mostYields > Threshold.yieldsOfAWaitingLoop || steps - lastWrite >= Threshold.stepsWithoutWriting
    guard plan.stepLimit == Threshold.steps, stepLimit < Threshold.workingSteps, !waits else { return false }
    stepLimit += Threshold.steps
    machine.renewTimeLimit()
    return true
  }

  private func takeStep() -> Bool {
    // By default a strand goes on until it must wait, and then the one that has waited longest takes over.
    let continuing = enabled.firstIndex { $0.id == streak.strand && !$0.hasJustYielded }
    let preferred = streak.length < Threshold.longestStreak ? continuing ?? 0 : 0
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

  /// A number below `count`. The search tries each.
  package func choose(among count: Int, for question: Question) -> Int {
    guard count > 1 else { return 0 }
    guard let choice = search.choose(among: count, for: question, in: self) else { abandon(.dropped) }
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
    machine.enter(strand)
  }

  func post(_ operation: Operation, for strand: Strand) {
    strand.operation = operation
    pending.append(strand)
  }
}
