import Interleaving
import Testing

extension Account {
  /// The second withdrawal is already queued when the first begins, so it runs at the first chance that it gets.
  fileprivate func withdrawOverlapping(_ amount: Int) async -> Int {
    let second = Task { await self.withdraw(amount) }
    return await [withdraw(amount), second.value].count { $0 }
  }
}

private func withdrawTogether(_ amount: Int, from account: Account) async -> Int {
  // On the real runtime, two calls this short hardly ever overlap unless they are made to.
  guard Simulation.isExploring else { return await account.withdrawOverlapping(amount) }
  async let first = account.withdraw(amount)
  async let second = account.withdraw(amount)
  return await [first, second].count { $0 }
}

@Test("the balance never goes below zero", .everySchedule)
func neverOverdraws() async {
  let account = Account(balance: 100)
  let paid = await withdrawTogether(80, from: account)
  let balance = await account.balance
  #expect(balance >= 0, "Two withdrawals of 80 from 100 overdrew the account.")
  #expect(paid == 1, "100 covers exactly one withdrawal of 80.")
}

@Test("withdrawals that fit all succeed", .everySchedule)
func allowsWhatFits() async {
  let account = Account(balance: 100)
  let paid = await withdrawTogether(30, from: account)
  let balance = await account.balance
  #expect(paid == 2, "There was enough for both. A balance that changed is no reason to refuse.")
  #expect(balance == 36, "Each withdrawal of 30 costs 32 with its fee.")
}

@Test("the fee counts towards the limit", .everySchedule)
func countsTheFee() async {
  let account = Account(balance: 100)
  let paidAll = await account.withdraw(100)
  #expect(!paidAll, "100 and a fee of 1 is more than the balance.")
  let paidRest = await account.withdraw(99)
  #expect(paidRest, "99 and a fee of 1 is exactly the balance.")
  let balance = await account.balance
  #expect(balance == 0, "Only the withdrawal that succeeded may be charged.")
}
