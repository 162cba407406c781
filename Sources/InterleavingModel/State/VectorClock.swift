/// How much of each strand's history is known to have happened before some point.
///
/// Most orderings also synchronize memory. One through a relaxed atomic does not, so a clock that has heard of one
/// keeps a second, smaller set of ticks for what it may rely on seeing.
package struct VectorClock {
  private var ticks: Ticks = Ticks()
  /// Nil while it is the same as `ticks`.
  private var synchronized: Synchronized?

  private final class Synchronized {
    let ticks: Ticks

    init(_ ticks: Ticks) { self.ticks = ticks }
  }

  package init() {}

  subscript(strand: Int) -> Int32 { ticks[strand] }

  package func covers(_ moment: Moment) -> Bool { ticks[moment.strand] >= moment.tick }

  func covers(_ other: VectorClock) -> Bool { ticks.covers(other.ticks) }

  /// Whether what was written before that moment is certain to be seen here.
  package func sees(_ moment: Moment) -> Bool {
    guard let synchronized else { return covers(moment) }
    return synchronized.ticks[moment.strand] >= moment.tick
  }

  mutating func tick(_ strand: Int) {
    ticks[strand] += 1
    guard var seen = synchronized?.ticks else { return }
    seen[strand] = ticks[strand]
    synchronized = Synchronized(seen)
  }

  package mutating func join(_ other: VectorClock) {
    if synchronized != nil || other.synchronized != nil {
      var seen = synchronized?.ticks ?? ticks
      seen.join(other.synchronized?.ticks ?? other.ticks)
      ticks.join(other.ticks)
      synchronized = seen.covers(ticks) ? nil : Synchronized(seen)
    } else {
      ticks.join(other.ticks)
    }
  }

  /// Comes after the other clock's history, without being sure to see its writes.
  mutating func follow(_ other: VectorClock) {
    if synchronized == nil, !covers(other) { synchronized = Synchronized(ticks) }
    ticks.join(other.ticks)
  }
}

/// A number for each strand. Most runs have few strands, whose numbers are kept in line so that copying allocates
/// nothing.
private struct Ticks {
  private static var inLine: Int { 16 }

  private var head: SIMD16<Int32> = .zero
  private var tail: [Int32]?

  subscript(strand: Int) -> Int32 {
    get {
      if strand < Self.inLine { return head[strand] }
      guard let tail, strand - Self.inLine < tail.count else { return 0 }
      return tail[strand - Self.inLine]
    }
    set {
      if strand < Self.inLine {
        head[strand] = newValue
        return
      }
      grow(to: strand - Self.inLine + 1)
      tail![strand - Self.inLine] = newValue
    }
  }

  func covers(_ other: Ticks) -> Bool {
    guard all(head .>= other.head) else { return false }
    guard let theirs = other.tail else { return true }
    return theirs.indices.allSatisfy { self[Self.inLine + $0] >= theirs[$0] }
  }

  mutating func join(_ other: Ticks) {
    head.replace(with: other.head, where: other.head .> head)
    guard let theirs = other.tail else { return }
    grow(to: theirs.count)
    tail!.withUnsafeMutableBufferPointer { ours in
      for index in theirs.indices { ours[index] = max(ours[index], theirs[index]) }
    }
  }

  private mutating func grow(to count: Int) {
    if tail == nil { tail = [] }
    if case let missing = count - tail!.count, missing > 0 {
      tail!.append(contentsOf: repeatElement(0, count: missing))
    }
  }
}

/// A point in one strand's history.
package struct Moment {
  package let strand: Int
  let tick: Int32
}
