// An early check saves a trip to the fee schedule. The check that counts is the one after the await.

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
    let fee = await fees.fee(for: amount)
    guard balance >= amount + fee else { return false }
    balance -= amount + fee
    return true
  }
}
