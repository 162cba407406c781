// A loop over local values must not use up the search's budget: five tasks have only 120 orders.
import Interleaving
import Testing

actor Counter {
  var n = 0
  func add() {
    var s = 0
    for i in 0..<20000 { s &+= i }
    n += s > 0 ? 1 : 0
  }
}
@Test(.everySchedule) func fixedCounts() async {
  let c = Counter()
  await withTaskGroup { g in for _ in 1...5 { g.addTask { await c.add() } } }
  let n = await c.n
  #expect(n == 5)
}
