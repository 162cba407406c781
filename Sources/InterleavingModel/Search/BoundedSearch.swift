import InterleavingWire

/// Covers every schedule with no preemption, then every one with at most one, and so on (Musuvathi and Qadeer, 2007).
///
/// It does not reduce. The one schedule that a reduction keeps of each class may be over the bound, where another of
/// that class is within it.
final class BoundedSearch: Search {
  /// A decision on the current path, and the choices there that are still to be tried.
  private struct Branch {
    var choice: Int
    var untried: [Int]
    let fingerprint: UInt32
  }

  private var path: [Branch] = []
  private var depth: Int = 0
  private var hasBegun: Bool = false
  private var bound: Int = 0
  /// Whether the bound has kept any choice from being tried.
  private var hasPruned: Bool = false

  /// The highest bound that has been covered in full.
  private(set) var covered: Int?
  /// No bound kept anything out, so every schedule has been run.
  private(set) var isComplete: Bool = false
  private(set) var hasDiverged: Bool = false

  func beginRun() -> Bool {
    if depth < path.count { hasDiverged = true }
    guard !hasDiverged, !isComplete else { return false }
    while path.last?.untried.isEmpty == true { path.removeLast() }
    if !path.isEmpty {
      path[path.count - 1].choice = path[path.count - 1].untried.removeLast()
    } else if hasBegun {
      (covered, isComplete) = (bound, !hasPruned)
      (bound, hasPruned) = (bound + 1, false)
    }
    (depth, hasBegun) = (0, true)
    return !isComplete
  }

  func pick(from strands: [Strand], preferred: Int, in world: World) -> Int? {
    guard strands.count > 1 else { return 0 }
    return decide(among: strands.count, first: preferred, world.fingerprint(of: strands)) {
      world.preemptions < bound || !world.isPreemption(strands[$0], inPlaceOf: strands[preferred])
    }
  }

  func choose(among count: Int, for question: Question, in world: World) -> Int? {
    decide(among: count, first: 0, UInt32(count)) { _ in true }
  }

  private func decide(among count: Int, first: Int, _ fingerprint: UInt32, isAllowed: (Int) -> Bool) -> Int? {
    if depth == path.count {
      let others = (0..<count).reversed().filter { $0 != first && isAllowed($0) }
      if others.count < count - 1 { hasPruned = true }
      path.append(Branch(choice: first, untried: others, fingerprint: fingerprint))
    }
    defer { depth += 1 }
    if path[depth].fingerprint != fingerprint || path[depth].choice >= count { hasDiverged = true }
    return hasDiverged ? nil : path[depth].choice
  }
}
