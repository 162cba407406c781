/// A task group, as far as order goes.
package final class Group {
  /// The order in which children finish.
  let order: Resource = Resource(.groupOrder)
  package let family: Resource
  var outstanding: Int = 0
  /// The histories of the finished children that `next()` has not returned yet.
  var results: ArraySlice<VectorClock> = []
  /// Whether the parent is waiting for all children and ignoring their results, so that order does not matter.
  var isDraining: Bool = false
  var wasObserved: Bool = false
  var drained: VectorClock = VectorClock()
  var waiter: Strand?

  package init(family: Resource) { self.family = family }
}

/// Where a new task stands among the others.
package struct Birth {
  let group: Group?
  let isChild: Bool
  let isDiscarded: Bool

  package init(group: Group? = nil, isChild: Bool = false, isDiscarded: Bool = false) {
    self.group = group
    self.isChild = isChild
    self.isDiscarded = isDiscarded
  }
}
