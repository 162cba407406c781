// Purses with ids Int.max and -1, as random 64-bit ids may be, overflow and trap.

import Synchronization

final class Purse: Sendable {
  let id: Int
  fileprivate let storage: Mutex<Int>
  init(id: Int, coins: Int) {
    self.id = id
    storage = Mutex(coins)
  }
  var coins: Int { storage.withLock { $0 } }
}
func pay(_ amount: Int, from payer: Purse, to payee: Purse) -> Bool {
  guard payer !== payee else { return false }
  return withBoth(payer, payee) { payerCoins, payeeCoins in
    guard payerCoins >= amount else { return false }
    payerCoins -= amount
    payeeCoins += amount
    return true
  }
}
func coins(in first: Purse, and second: Purse) -> Int {
  first === second ? first.coins : withBoth(first, second) { $0 + $1 }
}
private func withBoth<Result: Sendable>(
  _ first: Purse, _ second: Purse, _ body: (inout Int, inout Int) -> Result
) -> Result {
  if (first.id - second.id).signum() == 1 {
    return withBoth(second, first) { secondCoins, firstCoins in body(&firstCoins, &secondCoins) }
  }
  return first.storage.withLock { firstCoins in
    second.storage.withLock { secondCoins in
      body(&firstCoins, &secondCoins)
    }
  }
}
