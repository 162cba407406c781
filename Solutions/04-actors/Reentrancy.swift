// An actor runs other calls whenever one of its methods is suspended, so a check is only good until the next await.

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
    // This only saves a trip to the fee schedule. Nothing relies on it, and it could be left out.
    guard balance >= amount else { return false }
    let fee = await fees.fee(for: amount)
    // The check that counts shares a turn with the change, so no other call can come between them.
    guard balance >= amount + fee else { return false }
    balance -= amount + fee
    return true
  }
}
