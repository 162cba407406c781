actor Fees {
  func fee() -> Int { 1 }
}

actor Account {
  var balance: Int = 100
  let fees: Fees = Fees()

  func withdraw(_ amount: Int) async {
    guard balance >= amount else { return }
    let fee = await fees.fee()
    balance -= amount + fee
  }
}
