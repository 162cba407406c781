/// How much of each strand's history is known to have happened before some point.
package struct VectorClock {
  private var ticks: [Int32] = []

  package init() {}

  subscript(strand: Int) -> Int32 { strand < ticks.count ? ticks[strand] : 0 }

  package func covers(_ moment: Moment) -> Bool { self[moment.strand] >= moment.tick }

  func covers(_ other: VectorClock) -> Bool { other.ticks.indices.allSatisfy { self[$0] >= other.ticks[$0] } }

  mutating func tick(_ strand: Int) {
    grow(to: strand + 1)
    ticks[strand] += 1
  }

  package mutating func join(_ other: VectorClock) {
    grow(to: other.ticks.count)
    for strand in other.ticks.indices where other.ticks[strand] > ticks[strand] { ticks[strand] = other.ticks[strand] }
  }

  private mutating func grow(to count: Int) {
    if ticks.count < count { ticks.append(contentsOf: repeatElement(0, count: count - ticks.count)) }
  }
}

/// A point in one strand's history.
package struct Moment {
  package let strand: Int
  let tick: Int32
}
