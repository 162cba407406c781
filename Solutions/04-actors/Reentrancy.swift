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
    // The await comes first: nothing has been decided yet, so nothing can go stale.
    let fee = await fees.fee(for: amount)
    // The check and the change share one turn, and no other call can come between them.
    guard balance >= amount + fee else { return false }
    balance -= amount + fee
    return true
  }
}
