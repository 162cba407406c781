// Correct and finite, but each step is slow. It must pass, not be called an endless loop.
import Interleaving
import Testing

actor Counter {
  var n = 0
  func add() { n += String(repeating: "é", count: 20000).uppercased().isEmpty ? 0 : 1 }
}
@Test(.everySchedule) func notedCounts() async {
  let c = Counter()
  await withTaskGroup { g in for _ in 1...8 { g.addTask { await c.add() } } }
  let n = await c.n
  #expect(n == 8)
}
