// The compiler gives no line to a statement that only copies a variable.
import Interleaving
import Testing

actor Log { func note() {} }

actor Shop {
  var stock = 5
  var names: [String] = []
  var price = 2
  let log = Log()

  func sell() async {
    let before = stock  // A copy.
    var list = self.names
    let cost = price

    await log.note()
    list.append("\(cost)")
    names = list
    stock = before - 1
  }

  func sellIfAny() async {
    let before = stock
    guard stock > 0 else { return }
    await log.note()
    stock = before - 1
  }
}

@Test(.everySchedule) func brokenSeveralCopies() async {
  let shop = Shop()
  await withTaskGroup { group in for _ in 1...2 { group.addTask { await shop.sell() } } }
  #expect(await shop.stock == 3)
}

@Test(.everySchedule) func brokenCopyThenRead() async {
  let shop = Shop()
  await withTaskGroup { group in for _ in 1...2 { group.addTask { await shop.sellIfAny() } } }
  #expect(await shop.stock == 3)
}

@MainActor final class Turnstile {
  var count = 0

  func pass() async {
    let before = count
    await Task.yield()
    count = before + 1
  }
}

@MainActor @Test(.everySchedule) func brokenInEveryOrder() async {
  let turnstile = Turnstile()
  let tasks = [Task { await turnstile.pass() }, Task { await turnstile.pass() }]
  for task in tasks { await task.value }
  #expect(turnstile.count == 3)
}
