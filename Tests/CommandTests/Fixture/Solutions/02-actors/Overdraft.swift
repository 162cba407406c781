actor Fees {
  func fee() -> Int { 1 }
}

actor Account {
  var balance: Int = 100
  let fees: Fees = Fees()

  func withdraw(_ amount: Int) async {
    let fee = await fees.fee()
    guard balance >= amount + fee else { return }
    balance -= amount + fee
  }
}
