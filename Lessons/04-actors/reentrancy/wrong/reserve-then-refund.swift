// With 100 in the account, withdraw(100) holds the money while it learns that it cannot pay the fee. An overlapping
// withdraw(30) sees 0 and is refused, so both fail.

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
    guard balance >= amount else { return false }
    balance -= amount
    let fee = await fees.fee(for: amount)
    guard balance >= fee else {
      balance += amount
      return false
    }
    balance -= fee
    return true
  }
}
