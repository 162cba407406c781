/// Draws scenarios at random, for the real runtime. It draws none twice until it has drawn them all, so the few short
/// ones do not crowd out the many long ones.
package struct MoveTree: Sendable {
  private struct Node {
    var width: Int = 0
    var children: [Int: Int] = [:]
    var isSpent: Bool = false
    var isEnd: Bool = false
  }

  /// A move that multiplies the schedules is taken once in this many chances. Real runs seldom meet those schedules.
  private static let rarity: Int = 5

  private var nodes: [Node] = [Node()]
  private var path: [Int] = [0]
  /// How many different scenarios have ended.
  package private(set) var count: Int = 0

  package init() {}

  package var hasDrawnAll: Bool { nodes[0].isSpent }

  /// If `isRare`, all choices but the first are.
  package mutating func draw(among width: Int, isRare: Bool, using random: inout SeededRandom) -> Int {
    let node = path[path.count - 1]
    nodes[node].width = width
    let fresh = (0..<width).filter { choice in nodes[node].children[choice].map { !nodes[$0].isSpent } ?? true }
    let choices = fresh.isEmpty ? Array(0..<width) : fresh
    let isUsual = isRare && choices[0] == 0 && random.below(Self.rarity) > 0
    let choice = isUsual ? 0 : choices[random.below(choices.count)]
    if nodes[node].children[choice] == nil {
      nodes[node].children[choice] = nodes.count
      nodes.append(Node())
    }
    path.append(nodes[node].children[choice]!)
    return choice
  }

  package mutating func endScenario() {
    guard path.count > 1 else { return }
    let last = path.removeLast()
    if !nodes[last].isEnd { count += 1 }
    (nodes[last].isEnd, nodes[last].isSpent) = (true, true)
    for node in path.reversed() {
      nodes[node].isSpent = nodes[node].children.values.count { nodes[$0].isSpent } >= nodes[node].width
    }
    path = [0]
  }
}
