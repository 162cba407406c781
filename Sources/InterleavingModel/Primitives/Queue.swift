/// A Dispatch queue. Blocks are let in first come, first served, so the order of submitting is the only choice.
package final class Queue {
  package enum Width {
    case serial, concurrent
    /// A global queue, which orders nothing.
    case root
    /// The main actor's own queue.
    case main
  }

  package let width: Width
  package let label: String
  package private(set) var target: Queue?
  package var specifics: [UInt: UnsafeMutableRawPointer] = [:]

  let resource: Resource = Resource(.queue)
  /// Blocks that are due to begin wait here while it is suspended.
  let gate: Resource = Resource(.queue)
  var isSuspended: Bool = false
  private var isTargeted: Bool = false

  var waiting: ArraySlice<Ticket> = []
  var active: Int = 0
  /// The block that has it to itself.
  var owner: Ticket?
  /// The histories of the blocks that have ended: those that had it to themselves, and all.
  var barriersEnded: VectorClock = VectorClock()
  var allEnded: VectorClock = VectorClock()

  package init(_ width: Width, label: String) {
    self.width = width
    self.label = label
  }

  package func setTarget(_ queue: Queue?) {
    target = queue
    queue?.isTargeted = true
  }

  /// Itself, its target, and so on.
  package var chain: [Queue] { Array(sequence(first: self, next: \.target)) }

  var isLane: Bool { width == .serial || width == .concurrent }

  /// Whether ending a block can let one of another queue in, so that it competes with submitting.
  var isInHierarchy: Bool { isTargeted || target?.isLane == true || target?.width == .main }

  package func isBarrier(for thread: Worker) -> Bool { width != .concurrent || owner?.thread === thread }
}

/// One block's claim on a queue and on each of its targets.
final class Ticket {
  let queue: Queue
  /// The queues that it must be let into, in turn.
  let lanes: [Queue]
  let isBarrier: Bool
  /// For `sync`, the strand that submitted it.
  let strand: Strand
  /// Nil for `sync`.
  let job: Job?
  var thread: Worker?
  var isAdmitted: Bool = false

  init(queue: Queue, isBarrier: Bool, strand: Strand, job: Job?) {
    self.queue = queue
    lanes = queue.chain.filter(\.isLane)
    self.isBarrier = isBarrier
    self.strand = strand
    self.job = job
  }

  func isAlone(in lane: Queue) -> Bool { lane.width == .serial || (isBarrier && lane === queue) }
}
