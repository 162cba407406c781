import InterleavingWire

/// Something that strands compete for. Only the order of steps on the same resource can change an outcome.
package final class Resource {
  /// A job that another strand put in an actor's queue. Whatever is queued after it, runs after it.
  struct Queued {
    let strand: Int
    let since: Moment
    let priority: UInt8
  }

  package let kind: ResourceKind
  package internal(set) var holder: Strand?
  var depth: Int = 0
  /// Counts from 1, in the order in which resources first come up at a decision.
  var number: UInt32 = 0
  /// The thread that holds a recursive lock.
  var owner: Worker?
  /// The strands that are parked on it, oldest first.
  package internal(set) var waiters: [Strand] = []
  /// The step at which a cancellation last got further.
  var lastStep: Int = 0
  var released: VectorClock = VectorClock()

  /// An actor's executor, which only the machine reads.
  package var executor: (identity: UInt, implementation: UInt) = (0, 0)
  package var isolation: Isolation = .nonisolated
  var queue: Backlog<Queued> = Backlog()
  var turns: Int = 0
  /// Who took the latest turn. Strands last as long as their world.
  unowned(unsafe) var lastHolder: Strand?

  /// The latest run of events that commute with each other, and the run before it.
  private var latest: [Event] = []
  private var earlier: [Event] = []
  private var latestUse: Use = .write
  private(set) var lastAcquisition: Event?

  package init(_ kind: ResourceKind) { self.kind = kind }

  /// The events that a step with this use comes directly after.
  func predecessors(of use: Use) -> [Event] { use.conflicts(with: latestUse) ? latest : earlier }

  /// The latest event took a lock of some kind, though the resource already had its holder.
  func noteAcquisition() { lastAcquisition = latest.last }

  /// Whether the write that it has just seen could have come before the one before it. `clock` is the writer's own.
  func wasContested(at clock: VectorClock) -> Bool { earlier.contains { !clock.covers($0.moment) } }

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
