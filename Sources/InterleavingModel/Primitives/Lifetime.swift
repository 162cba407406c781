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
  fileprivate var released: VectorClock = VectorClock()
  fileprivate var hasEnded: Bool = false

  package init(type: UInt) { self.type = type }
}

extension World {
  /// A strand is about to release the object. `isLast` is asked once it may go ahead.
  package func release(_ lifetime: Lifetime, at place: UInt, isLast: () -> Bool) {
    guard !lifetime.hasEnded else { return }
    let isVisible = has(.deinitializer(type: lifetime.type))
    // If the end does nothing, it is all the same who brings it about.
    let isOperation = step(lifetime, at: place, isVisible ? .write : .accumulate)
    lifetime.releases[running.id] = Lifetime.Step(moment: isOperation ? running.lastEvent : running.now, place: place)
    lifetime.hasEnded = isLast()
    if isOperation { witness?.note(.release(isLast: lifetime.hasEnded), by: running, on: lifetime.resource) }
    if isVisible { lifetime.released.join(running.publish()) }
    guard lifetime.hasEnded else { return }
    let (loads, releases) = (unordered(lifetime.loads), unordered(lifetime.releases))
    if !loads.isEmpty || (isVisible && !releases.isEmpty) { refine(lifetime, at: loads + releases + [place]) }
    running.clock.join(lifetime.released)
  }

  /// A strand is about to turn a weak or unowned reference into a strong one.
  package func load(_ lifetime: Lifetime, at place: UInt) {
    let isOperation = step(lifetime, at: place, .read)
    if isOperation { witness?.note(.read, by: running, on: lifetime.resource) }
    lifetime.loads[running.id] = Lifetime.Step(moment: isOperation ? running.lastEvent : running.now, place: place)
    guard lifetime.hasEnded, case let releases = unordered(lifetime.releases), !releases.isEmpty else { return }
    refine(lifetime, at: releases + [place])
  }

  private func step(_ lifetime: Lifetime, at place: UInt, _ use: Use) -> Bool {
    guard has(.lifetimeStep(place: place, type: lifetime.type)) else { return false }
    touch(lifetime.resource, use)
    return true
  }

  private func unordered(_ steps: [Int: Lifetime.Step]) -> [UInt] {
    steps.values.filter { !running.clock.covers($0.moment) }.map(\.place)
  }

  private func refine(_ lifetime: Lifetime, at places: [UInt]) {
    require(places.map { .lifetimeStep(place: $0, type: lifetime.type) })
  }
}
