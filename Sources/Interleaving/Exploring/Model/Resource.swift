/// Something that strands compete for. Only the order of steps on the same resource can change an outcome.
final class Resource {
  enum Kind {
    case actor, lock, stream, semaphore, atomic, standIn, cancellation, groupOrder
  }

  /// A job that another strand put in an actor's queue. Whatever is queued after it, runs after it.
  struct Queued {
    let strand: Int
    let since: Moment
    let priority: UInt8
  }

  let kind: Kind
  var holder: Strand?
  var depth: Int = 0
  var released: VectorClock = VectorClock()

  /// An actor's executor.
  var executor: (identity: UInt, implementation: UInt) = (0, 0)
  var name: String = ""
  var queue: ArraySlice<Queued> = []
  var turns: Int = 0

  var permits: Int = 0
  /// The strands that have taken one of a semaphore's permits and not given it back.
  var borrowers: [Int] = []

  /// The latest run of events that commute with each other, and the run before it.
  private var latest: [Event] = []
  private var earlier: [Event] = []
  private var latestUse: Use = .write
  private(set) var lastAcquisition: Event?

  init(_ kind: Kind) { self.kind = kind }

  /// The events that a step with this use comes directly after.
  func predecessors(of use: Use) -> [Event] { use.conflicts(with: latestUse) ? latest : earlier }

  func record(_ event: Event, acquires: Bool) {
    if event.use.conflicts(with: latestUse) {
      swap(&earlier, &latest)
      latest.removeAll(keepingCapacity: true)
      latestUse = event.use
    }
    if let index = latest.firstIndex(where: { $0.moment.strand == event.moment.strand }) {
      latest[index] = event
    } else {
      latest.append(event)
    }
    if acquires { lastAcquisition = event }
  }
}

/// A step that a strand is about to take, and that others may get in ahead of.
struct Operation {
  enum Kind {
    /// Can always go ahead.
    case touch
    /// Waits until nobody holds the resource.
    case touchWhenFree
    case acquire
    /// Takes the resource if it is free, and goes ahead either way.
    case tryAcquire
    case takePermit
  }

  let resource: Resource
  let kind: Kind
  var use: Use = .write
  var priority: UInt8 = 0

  func conflicts(with event: Event) -> Bool {
    ObjectIdentifier(resource) == event.resource && use.conflicts(with: event.use)
  }
}

/// An operation that has been performed.
final class Event {
  let index: Int
  let moment: Moment
  let clock: VectorClock
  let resource: ObjectIdentifier
  let use: Use
  /// Time advances only when nothing can run, so events of different eras never swap.
  let era: Int

  init(index: Int, strand: Strand, operation: Operation, era: Int) {
    self.index = index
    moment = strand.now
    clock = strand.clock
    resource = ObjectIdentifier(operation.resource)
    use = operation.use
    self.era = era
  }
}
