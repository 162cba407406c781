// A cancelled caller withdraws 30 from 100, and is told that the balance cannot cover it.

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
    let cost = amount + (await fees.fee(for: amount))
    guard !Task.isCancelled, balance >= cost else { return false }
    balance -= cost
    return true
  }
}
