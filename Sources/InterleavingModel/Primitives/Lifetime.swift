/// When an object ends, and in which strand.
///
/// Retains and releases are far too many to be operations. So they run freely and are only noted, until an object's
/// end is seen to be unordered with a weak load of it, or with another strand's release when its `deinit` does
/// something. The places concerned then become operations.
package final class Lifetime {
  fileprivate struct Step {
    let moment: Moment
    let place: UInt
  }

  package let resource: Resource = Resource(.lifetime)
  fileprivate let type: UInt
  /// The latest of each strand.
  fileprivate var releases: [Int: Step] = [:]
  fileprivate var loads: [Int: Step] = [:]
  /// The places of loads and releases that nothing ordered. They matter only if the end is in doubt too.
  fileprivate var contested: Set<UInt> = []
  /// Whether any of its steps has been an operation. Those order each other, and so could hide such a doubt.
  fileprivate var hasOperations: Bool = false
  fileprivate var released: VectorClock = VectorClock()
  fileprivate var hasEnded: Bool = false

  package init(type: UInt) { self.type = type }
}

extension World {
  /// A strand is about to release the object. `isLast` is asked once it may go ahead.
  package func release(_ lifetime: Lifetime, at place: UInt, isLast: () -> Bool) {
    guard !lifetime.hasEnded else { return }
    let (isVisible, before) = (has(.deinitializer(type: lifetime.type)), running.clock)
    // If the end does nothing, it is all the same who brings it about.
    let isOperation = step(lifetime, at: place, isVisible ? .write : .accumulate)
    let loads = places(of: lifetime.loads, notBefore: before)
    if !loads.isEmpty { lifetime.contested.formUnion(loads + [place]) }
    lifetime.hasEnded = isLast()
    let releases = lifetime.hasEnded ? places(of: lifetime.releases, notBefore: before) : []
    lifetime.releases[running.id] = Lifetime.Step(moment: isOperation ? running.lastEvent : running.now, place: place)
    if isOperation { witness?.note(.release(isLast: lifetime.hasEnded), by: running, on: lifetime.resource) }
    if isVisible { lifetime.released.join(running.publish()) }
    guard lifetime.hasEnded else { return }
    // The last reference may be one that a load made, and that it would not have made a moment later.
    let isInDoubt = !loads.isEmpty || !releases.isEmpty || lifetime.hasOperations
    if (isInDoubt && !lifetime.contested.isEmpty) || (isVisible && !releases.isEmpty) {
      refine(lifetime, at: releases + [place])
    }
    running.clock.join(lifetime.released)
  }

  /// A strand is about to turn a weak or unowned reference into a strong one.
  package func load(_ lifetime: Lifetime, at place: UInt) {
    let before = running.clock
    let isOperation = step(lifetime, at: place, .read)
    if isOperation { witness?.note(.read, by: running, on: lifetime.resource) }
    lifetime.loads[running.id] = Lifetime.Step(moment: isOperation ? running.lastEvent : running.now, place: place)
    guard case let releases = places(of: lifetime.releases, notBefore: before), !releases.isEmpty else { return }
    lifetime.contested.formUnion(releases + [place])
    if lifetime.hasEnded { refine(lifetime, at: []) }
  }

  private func step(_ lifetime: Lifetime, at place: UInt, _ use: Use) -> Bool {
    guard has(.lifetimeStep(place: place, type: lifetime.type)) else { return false }
    lifetime.hasOperations = true
    touch(lifetime.resource, use)
    return true
  }

  private func places(of steps: [Int: Lifetime.Step], notBefore clock: VectorClock) -> [UInt] {
    steps.values.filter { !clock.covers($0.moment) }.map(\.place)
  }

  private func refine(_ lifetime: Lifetime, at places: [UInt]) {
    require((places + lifetime.contested).map { .lifetimeStep(place: $0, type: lifetime.type) })
  }
}
