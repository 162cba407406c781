// withdraw(0) with 100 in the account is refused, though the balance covers it and its fee.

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
    guard amount > 0 else { return false }
    let cost = amount + (await fees.fee(for: amount))
    guard balance >= cost else { return false }
    balance -= cost
    return true
  }
}
