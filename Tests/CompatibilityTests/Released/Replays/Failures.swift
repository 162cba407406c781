import Interleaving
import Synchronization
import Testing

actor Account {
  var balance = 100

  func withdraw(_ amount: Int, then finish: @Sendable (Int) -> Void = { _ in }) async {
    guard balance >= amount else { return }
    await Task.yield()
    balance -= amount
    finish(balance)
  }
}

final class Tally: @unchecked Sendable {
  var total = 0
}

func together(_ one: @escaping @Sendable () async -> Void, _ other: @escaping @Sendable () async -> Void) async {
  await withTaskGroup { group in
    group.addTask { await one() }
    group.addTask { await other() }
  }
}

@Test(.everySchedule) func overdraws() async {
  let account = Account()
  await together({ await account.withdraw(80) }, { await account.withdraw(80) })
  #expect(await account.balance >= 0)
}

@Test(.everySchedule) func races() async {
  let tally = Tally()
  await together({ tally.total += 1 }, { tally.total += 1 })
}

final class Doorbell: Sendable {
  let waiter = Mutex<CheckedContinuation<Void, Never>?>(nil)
}

@Test(.everySchedule) func missesTheSignal() async {
  let bell = Doorbell()
  await together(
    { await withCheckedContinuation { waiter in bell.waiter.withLock { $0 = waiter } } },
    { bell.waiter.withLock { $0.take() }?.resume() })
}

@Test(.everySchedule) func spins() async {
  let account = Account()
  while await account.balance > 0 { await Task.yield() }
}

@Test(.everySchedule) func traps() async {
  let account = Account()
  await together({ await account.withdraw(80) { precondition($0 >= 0) } }, { await account.withdraw(80) })
}
