import Interleaving
import Testing

@Test("the balance never goes below zero", .everySchedule) func neverOverdraws() async {
  let account = Account()
  await withTaskGroup { group in
    for _ in 1...2 { group.addTask { await account.withdraw(80) } }
  }
  let balance = await account.balance
  #expect(balance >= 0)
}
