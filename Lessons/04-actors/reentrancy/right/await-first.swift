// Awaits before it decides anything, so there is only one check and nothing can go stale.

actor FeeSchedule {
  func fee(for amount: Int) -> Int { amount >= 50 ? 1 : 2 }
}

actor Account {
  private(set) var balance: Int
  private let fees = FeeSchedule()

  init(balance: Int) {
    self.balance = balance
  }

  /// Takes the amount and its fee, and returns false if the balance cannot cover both.
  func withdraw(_ amount: Int) async -> Bool {
    let fee = await fees.fee(for: amount)
    guard balance >= amount + fee else { return false }
    balance -= amount + fee
    return true
  }
}
