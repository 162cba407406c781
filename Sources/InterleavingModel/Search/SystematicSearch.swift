import InterleavingWire

/// Covers every schedule, those with the smallest scenario and the fewest switches first.
///
/// It reduces by source sets and sleep sets (Abdulla and others, 2014). A run is followed up only where two of its
/// events competed, and a strand whose step has been tried first at some point sleeps until a rival step is taken.
/// A choice is a position among the first 64 strands that can go, so a set of choices fits in one word.
final class SystematicSearch: Search {
  /// A point of decision, reached from its parent by one choice.
  private struct Node {
    let parent: Int32
    let choice: UInt8
    let switches: Int32
    /// The choices at the parent that were claimed before this one.
    let elders: UInt64
    /// The size of the scenario so far.
    var size: Int32 = 0
    var claimed: UInt64 = 0
    var preferred: UInt8 = 0
    /// What there was to choose from, to notice a test that does not repeat itself.
    var fingerprint: UInt32 = 0
  }

  /// A decision in the current run.
  private struct Frame {
    let node: Int
    let strands: Range<Int>
    let asleep: UInt64
    /// Whether more strands could have gone than are listed.
    let isPartial: Bool
  }

  private let reduces: Bool
  private var nodes: [Node] = [Node(parent: -1, choice: 0, switches: 0, elders: 0)]
  /// The nodes that no run has reached yet, by their number of switches.
  private var unexplored: [[Int]] = [[0]]

  /// The nodes that this run has still to pass through, last first.
  private var route: [Int] = []
  private var node: Int = 0
  private var history: [(event: Event, frame: Frame?)] = []
  private var frame: Frame?
  private var frameStrands: [Int] = []
  private var sleepers: [Strand] = []
  private var firstTicks: [(strand: Int, tick: Int32)] = []

  /// How much looking back this run has taken.
  private var comparisons: Int = 0

  /// Scenarios of this size and larger are left out, once one of them has failed.
  var sizeLimit: Int = .max

  /// The same choices led somewhere else.
  private(set) var hasDiverged: Bool = false
  /// A choice was needed that a word has no bit for, or a run was too long to look back over.
  private(set) var hasOverflowed: Bool = false

  init(reduces: Bool) { self.reduces = reduces }

  var isComplete: Bool { !hasDiverged && !hasOverflowed && unexplored.allSatisfy(\.isEmpty) }

  func beginRun() -> Bool {
    if !route.isEmpty { hasDiverged = true }
    guard !hasDiverged, !hasOverflowed, var step = nextNode() else { return false }
    while step > 0 {
      route.append(step)
      step = Int(nodes[step].parent)
    }
    node = 0
    history.removeAll(keepingCapacity: true)
    frameStrands.removeAll(keepingCapacity: true)
    sleepers.removeAll(keepingCapacity: true)
    comparisons = 0
    return true
  }

  private func nextNode() -> Int? {
    while let fewest = unexplored.firstIndex(where: { !$0.isEmpty }) {
      let next = unexplored[fewest].removeLast()
      if nodes[next].size < sizeLimit { return next }
    }
    return nil
  }

  func pick(from strands: [Strand], preferred: Int, in world: World) -> Int? {
    frame = nil
    guard strands.count > 1 else { return strands[0].tag == nil ? 0 : nil }
    let isPartial = strands.count > UInt64.bitWidth
    guard fits(reduces ? 0 : strands.count) else { return preferred }
    let strands = isPartial ? Array(strands.prefix(UInt64.bitWidth)) : strands
    let preferred = preferred < strands.count ? preferred : 0
    var asleep: UInt64 = 0
    for (position, strand) in strands.enumerated() {
      if strand.tag != nil { asleep |= 1 << position }
      frameStrands.append(strand.id)
    }
    frame = Frame(
      node: node, strands: frameStrands.count - strands.count..<frameStrands.count, asleep: asleep, isPartial: isPartial
    )
    let awake = asleep & (1 << preferred) == 0 ? preferred : (~asleep).trailingZeroBitCount
    guard awake < strands.count else {
      if isPartial { hasOverflowed = true }
      return nil
    }
    let fingerprint = world.fingerprint(of: strands)
    let choice = decide(
      among: strands.count, first: awake, preferred: preferred, fingerprint, claimsAll: !reduces, world)
    guard reduces, choice != nil else { return choice }
    for (position, strand) in strands.enumerated() where nodes[node].elders & (1 << position) != 0 && strand.tag == nil
    {
      strand.tag = history.count
      sleepers.append(strand)
    }
    return choice
  }

  func choose(among count: Int, for question: Question, in world: World) -> Int? {
    fits(count) ? decide(among: count, first: 0, preferred: 0, UInt32(count), claimsAll: true, world) : 0
  }

  private func fits(_ count: Int) -> Bool {
    if count > UInt64.bitWidth || history.count > Threshold.steps || comparisons > Threshold.mostComparisons {
      hasOverflowed = true
    }
    return !hasOverflowed
  }

  private func decide(
    among count: Int, first: Int, preferred: Int, _ fingerprint: UInt32, claimsAll: Bool, _ world: World
  ) -> Int? {
    if let next = route.popLast() {
      guard nodes[node].fingerprint == fingerprint, nodes[next].choice < count else {
        hasDiverged = true
        return nil
      }
      node = next
      return Int(nodes[next].choice)
    }
    (nodes[node].fingerprint, nodes[node].preferred) = (fingerprint, UInt8(preferred))
    nodes[node].size = Int32(world.scenario.size)
    let sizes = world.scenario.sizes
    let (parent, taken) = (node, claim(first, at: node, adding: sizes.first))
    // The last to be put off is the first to be run, and an author lists the plainest operations first.
    for choice in sizes.indices.reversed() where choice != first {
      postpone(claim(choice, at: parent, adding: sizes[choice]))
    }
    for choice in 0..<count where claimsAll && sizes.isEmpty && choice != first { postpone(claim(choice, at: parent)) }
    node = taken
    return first
  }

  /// `size` is what a move adds to the scenario, and nil for any other choice.
  private func claim(_ choice: Int, at parent: Int, adding size: Int? = nil) -> Int {
    let delay = size.map { $0 * Threshold.switchesPerMove } ?? (choice == nodes[parent].preferred ? 0 : 1)
    nodes.append(
      Node(
        parent: Int32(parent), choice: UInt8(choice), switches: nodes[parent].switches + Int32(delay),
        elders: nodes[parent].claimed, size: nodes[parent].size + Int32(size ?? 0)))
    nodes[parent].claimed |= 1 << choice
    return nodes.count - 1
  }

  private func postpone(_ node: Int) {
    while unexplored.count <= nodes[node].switches { unexplored.append([]) }
    unexplored[Int(nodes[node].switches)].append(node)
  }

  func observe(_ event: Event, in world: World) {
    guard reduces, fits(0) else { return }
    history.append((event, frame))
    sleepers.removeAll { strand in
      // Waking is always safe.
      guard let operation = strand.operation else {
        hasDiverged = true
        return true
      }
      guard operation.conflicts(with: event) || history.count - strand.tag! > Threshold.longestSleep else {
        return false
      }
      strand.tag = nil
      return true
    }
  }

  func wakeAll() {
    for strand in sleepers { strand.tag = nil }
    sleepers.removeAll(keepingCapacity: true)
  }

  /// Earlier runs have dealt with the races along the route.
  func wantsRaces(at event: Int) -> Bool { reduces && route.isEmpty && !hasOverflowed && !hasDiverged }

  /// Makes sure that some run gets to the operation without passing through the event. It must begin with a strand
  /// whose first step since then depends neither on the event nor on any other step since.
  func reverse(_ event: Event, and operation: Operation, of strand: Strand) {
    guard let frame = history[event.index].frame else { return }
    var initials: UInt64 = 0
    var hasRival = false
    firstTicks.removeAll(keepingCapacity: true)
    func consider(_ id: Int, _ clock: VectorClock) {
      guard !firstTicks.contains(where: { clock[$0.strand] >= $0.tick }),
        let index = frameStrands[frame.strands].firstIndex(of: id)
      else { return }
      initials |= 1 << (index - frame.strands.lowerBound)
    }
    for (later, _) in history[(event.index + 1)...] where !later.clock.covers(event.moment) {
      if operation.conflicts(with: later) { hasRival = true }
      guard !firstTicks.contains(where: { $0.strand == later.moment.strand }) else { continue }
      consider(later.moment.strand, later.clock)
      firstTicks.append((later.moment.strand, later.moment.tick))
    }
    comparisons += (history.count - event.index) * (firstTicks.count + 1)
    if !hasRival { consider(strand.id, strand.clock) }
    if initials == 0, frame.isPartial { hasOverflowed = true }
    guard initials != 0, initials & (nodes[frame.node].claimed | frame.asleep) == 0 else { return }
    postpone(claim(initials.trailingZeroBitCount, at: frame.node))
  }
}
