/// How a step uses something shared. Two uses commute if both read, or both accumulate.
package enum Use: UInt8, Sendable {
  case read, accumulate, write

  func conflicts(with other: Use) -> Bool { self == .write || self != other }
}

/// A step that a strand is about to take, and that others may get in ahead of.
package struct Operation {
  package enum Kind {
    /// Can always go ahead.
    case touch
    /// Waits until nobody holds the resource.
    case touchWhenFree
    case acquire
    /// Takes the resource if it is free, and goes ahead either way.
    case tryAcquire
    /// Acquires, unless its subject has been cancelled already.
    case cancel
    /// Waits until nobody is cancelling its subject.
    case resume
  }

  package let resource: Resource
  let kind: Kind
  let use: Use
  let priority: UInt8
  /// The task that it is about. Strands last as long as their world.
  unowned(unsafe) let subject: Strand?

  package init(resource: Resource, kind: Kind, use: Use = .write, priority: UInt8 = 0, subject: Strand? = nil) {
    self.resource = resource
    self.kind = kind
    self.use = use
    self.priority = priority
    self.subject = subject
  }

  func conflicts(with event: Event) -> Bool {
    ObjectIdentifier(resource) == event.resource && use.conflicts(with: event.use)
  }
}

/// An operation that has been performed.
package final class Event {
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
