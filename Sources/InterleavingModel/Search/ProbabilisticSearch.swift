import InterleavingWire

/// PCT (Burckhardt and others, 2010): strands get random priorities, and at a few random steps the running one drops to
/// the bottom. Every fourth run is a plain random walk, which is better at bugs that need many switches.
final class ProbabilisticSearch: Search {
  private var random: SeededRandom
  private var runs: Int = 0
  private var step: Int = 0
  private var longestRun: Int = 8
  private var drops: [Int] = []
  private var lowest: Int = 0

  init(seed: Int) { random = SeededRandom(seed: seed &+ 1) }

  func beginRun() -> Bool {
    runs += 1
    longestRun = max(longestRun, min(step, 2 * longestRun))
    (step, lowest) = (0, 0)
    drops = (0..<runs % 4).map { _ in random.below(longestRun) }
    return true
  }

  func pick(from strands: [Strand], preferred: Int, in world: World) -> Int? {
    guard strands.count > 1 else { return 0 }
    defer { step += 1 }
    // Fixed priorities are unfair, and would make a task that polls look like a livelock.
    if step > 2 * longestRun + Threshold.unfairDecisions { return preferred }
    if drops.isEmpty { return random.below(strands.count) }
    for strand in strands where strand.tag == nil { strand.tag = 1 + random.below(1 << 30) }
    let choice = strands.indices.max { strands[$0].tag! < strands[$1].tag! }!
    if drops.contains(step) || strands[choice].hasJustYielded {
      lowest -= 1
      strands[choice].tag = lowest
    }
    return choice
  }

  func choose(among count: Int, for question: Question, in world: World) -> Int? { random.below(count) }
}
