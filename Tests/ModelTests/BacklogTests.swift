import TestSupport
import Testing

@testable import InterleavingModel

@Test(arguments: 1...20) func aBacklogActsAsAnArrayDoes(seed: UInt64) {
  var random = SeededGenerator(seed: seed)
  var (backlog, array) = (Backlog<Int>(), [Int]())
  for step in 1...300 {
    switch Int.random(in: 1...4, using: &random) {
    case 1: #expect(backlog.popFirst() == (array.isEmpty ? nil : array.removeFirst()))
    case 2:
      guard let offset = array.indices.randomElement(using: &random) else { continue }
      backlog.remove(at: backlog.startIndex + offset)
      array.remove(at: offset)
    default:
      backlog.append(step)
      array.append(step)
    }
    #expect(Array(backlog) == array)
  }
}
