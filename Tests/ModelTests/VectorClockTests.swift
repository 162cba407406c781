import TestSupport
import Testing

@testable import InterleavingModel

@Suite struct VectorClockTests {
  /// Enough strands to need more than any storage that a clock has in line.
  @Test func aClockCoversExactlyWhatItHasHeardOf() {
    var random = SeededGenerator(seed: 1)
    let strands = 40
    var clocks = [VectorClock](repeating: VectorClock(), count: strands)
    var known = [Set<[Int]>](repeating: [], count: strands)
    var moments: [Moment] = []
    for _ in 1...300 {
      let (one, other) = (Int.random(in: 0..<strands, using: &random), Int.random(in: 0..<strands, using: &random))
      clocks[one].tick(one)
      moments.append(Moment(strand: one, tick: clocks[one][one]))
      known[one].insert([one, Int(clocks[one][one])])
      #expect(clocks[other].covers(clocks[one]) == known[other].isSuperset(of: known[one]))
      clocks[other].join(clocks[one])
      known[other].formUnion(known[one])
      #expect(moments.allSatisfy { clocks[other].covers($0) == known[other].contains([$0.strand, Int($0.tick)]) })
    }
  }
}
