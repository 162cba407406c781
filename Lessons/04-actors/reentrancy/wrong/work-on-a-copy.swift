// Writes back a balance that was read before the await, which erases the other withdrawal.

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
    let before = balance
    let fee = await fees.fee(for: amount)
    guard before >= amount + fee else { return false }
    balance = before - amount - fee
    return true
  }
}
