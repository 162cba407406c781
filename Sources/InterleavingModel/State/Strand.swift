/// One sequence of steps: a task, a timer, or a block on the main queue.
package final class Strand {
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

  package let id: Int
  package var clock: VectorClock
  /// The machine's handle for its task. A strand without one ends with its job.
  package internal(set) var task: UnsafeMutableRawPointer?
  package internal(set) var isTimer: Bool = false
  package internal(set) var isFinished: Bool = false

  var next: Job?
  /// The machine's handle for the stack that its job is on, while it is inside one.
  package var stack: OpaquePointer?
  /// The actor whose turn it is taking.
  package internal(set) var actor: Resource?
  /// The strand that started this one immediately, and waits until it first suspends.
  var host: Strand?
  package internal(set) var operation: Operation?
  var wait: Wait?
  var optionalSuspension: OptionalSuspension?
  /// Set when its continuation is resumed before it has got round to waiting.
  var earlyResume: VectorClock?

  /// The cancellation state that it shares with its structured parent and children.
  package let family: Resource
  var cancelling: [Resource] = []
  var group: Group?
  var isDiscarded: Bool = false
  /// Runs its timers, so that a loop of sleeps does not make a strand each time.
  var timer: Strand?
  /// How many initializers of globals, and changes to a stand-in, it is inside.
  package var indivisibleDepth: Int = 0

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

  package var now: Moment { Moment(strand: id, tick: clock[id]) }

  /// Its history so far, for another strand to follow on from. What it does next is not part of that.
  package func publish() -> VectorClock {
    defer { clock.tick(id) }
    return clock
  }
}

/// What a strand runs without giving up its thread.
package struct Job {
  package enum Body {
    /// A job of the concurrency runtime's.
    case runtime(UnsafeMutableRawPointer)
    case closure(() -> Void)
  }

  package let body: Body
  /// Nil for the pool.
  package let actor: Resource?
  let priority: UInt8

  package init(_ body: Body, on actor: Resource? = nil, priority: UInt8 = 0) {
    self.body = body
    self.actor = actor
    self.priority = priority
  }
}
