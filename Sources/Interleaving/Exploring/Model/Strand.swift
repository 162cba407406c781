/// One sequence of steps: a task, a timer, or a block on the main queue.
final class Strand {
  /// What a strand runs next, once it has a fiber.
  struct Job {
    let pointer: UnsafeMutableRawPointer
    var isBlock: Bool = false
    /// Nil for the pool.
    var actor: Resource?
    var priority: UInt8 = 0
  }

  enum Wait {
    case task(Strand)
    case group(Group)
    case continuation
    /// Until nothing else can run.
    case quiet
  }

  /// A wait that might not have suspended at all, had its result come sooner.
  struct OptionalSuspension {
    let actor: Resource
    let turn: Int
    let era: Int
  }

  let id: Int
  var clock: VectorClock
  var task: UnsafeMutableRawPointer?
  var isTimer: Bool = false
  var isFinished: Bool = false

  var next: Job?
  var fiber: Fiber?
  /// The actor whose turn it is taking.
  var actor: Resource?
  /// The strand that started this one immediately, and waits until it first suspends.
  var host: Strand?
  var operation: Operation?
  var wait: Wait?
  var optionalSuspension: OptionalSuspension?
  /// Set when its continuation is resumed before it has got round to waiting.
  var earlyResume: VectorClock?

  /// The cancellation state that it shares with its structured parent and children.
  let family: Resource
  var cancelling: [Resource] = []
  var group: Group?
  var isDiscarded: Bool = false
  /// Runs its timers, so that a loop of sleeps does not make a strand each time.
  var timer: Strand?
  /// How many initializers of globals, and changes to a stand-in, it is inside.
  var indivisibleDepth: Int = 0

  var yields: Int = 0
  var hasJustYielded: Bool = false
  var lastStep: Int = 0
  /// The search's own note on it: a priority, or the step at which it was put to sleep.
  var tag: Int?

  init(id: Int, clock: VectorClock, family: Resource) {
    self.id = id
    self.clock = clock
    self.family = family
    self.clock.tick(id)
  }

  var now: Moment { Moment(strand: id, tick: clock[id]) }

  /// Its history so far, for another strand to follow on from. What it does next is not part of that.
  func publish() -> VectorClock {
    defer { clock.tick(id) }
    return clock
  }
}

/// A task group, as far as order goes.
final class Group {
  /// The order in which children finish.
  let order: Resource = Resource(.groupOrder)
  let family: Resource
  var outstanding: Int = 0
  /// The histories of the finished children that `next()` has not returned yet.
  var results: ArraySlice<VectorClock> = []
  /// Whether the parent is waiting for all children and ignoring their results, so that order does not matter.
  var isDraining: Bool = false
  var wasObserved: Bool = false
  var drained: VectorClock = VectorClock()
  var waiter: Strand?

  init(family: Resource) { self.family = family }
}
