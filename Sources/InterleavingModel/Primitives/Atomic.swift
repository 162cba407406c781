/// An atomic variable. Every load gets the latest value, and an ordering decides only what else that load makes visible.
package final class AtomicVariable {
  /// In the order of C's `memory_order`.
  package enum Ordering: Int32 {
    case relaxed, consuming, acquiring, releasing, acquiringAndReleasing, sequentiallyConsistent

    var acquires: Bool { self != .relaxed && self != .releasing }
    var releases: Bool { rawValue >= Ordering.releasing.rawValue }
  }

  package enum Access {
    case load, store, update
  }

  package let resource: Resource = Resource(.atomic)
  /// What an acquiring load would now see.
  fileprivate var released: VectorClock = VectorClock()
  /// The latest write, and then each strand's first read of it. No one who has seen one of these can read further back.
  fileprivate var witnesses: [Moment] = []
  fileprivate var wasWrittenConsistently: Bool = true

  package init() {}
}

extension World {
  /// Pauses until the step may go ahead. `complete` follows, once it is known whether it wrote.
  package func approach(_ atomic: AtomicVariable, to access: AtomicVariable.Access, _ order: AtomicVariable.Ordering) {
    let before = running.clock
    approach(Operation(resource: atomic.resource, kind: .touch, use: access == .load ? .read : .write))
    // Real hardware could show an older value to a strand that is after the write only by way of other atomics. One
    // that is not after it at all is also tried before it.
    guard access != .update, let write = atomic.witnesses.first, before.covers(write),
      !atomic.witnesses.contains(where: before.sees),
      order != .sequentiallyConsistent || !atomic.wasWrittenConsistently
    else { return }
    noteOutside("relies on the order of atomics that are not sequentially consistent, where a load may be stale")
  }

  package func complete(_ atomic: AtomicVariable, _ access: AtomicVariable.Access, _ order: AtomicVariable.Ordering) {
    let isFenced = has(.fences)
    if access != .store, order.acquires || isFenced { running.clock.join(atomic.released) }
    witness?.note(access == .load ? .read : .write, by: running, on: atomic.resource)
    if access == .load {
      let isFirstRead = !atomic.witnesses.isEmpty && !atomic.witnesses.contains { $0.strand == running.id }
      if isFirstRead { atomic.witnesses.append(running.lastEvent) }
      return
    }
    noteWrite()
    (atomic.witnesses, atomic.wasWrittenConsistently) = ([running.lastEvent], order == .sequentiallyConsistent)
    // An update carries on what earlier writes released. A store starts afresh.
    if access == .store { atomic.released = VectorClock() }
    if order.releases || isFenced { atomic.released.join(running.publish()) }
  }

  package func fence() {
    require(.fences)
    noteOutside("uses a memory fence")
  }
}
