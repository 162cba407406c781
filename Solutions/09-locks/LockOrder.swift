// Every caller takes the lower id's lock first, so nobody can hold the higher one while waiting for the lower.

import Synchronization

final class Purse: Sendable {
  /// No two purses have the same id.
  let id: Int
  fileprivate let storage: Mutex<Int>

  init(id: Int, coins: Int) {
    self.id = id
    storage = Mutex(coins)
  }

  var coins: Int { storage.withLock { $0 } }
}

/// Returns false, and moves nothing, if the payer has too little or is paying themselves.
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

/// Calls `body` with the coins of `first` and of `second`, in that order, while both are locked.
private func withBoth<Result: Sendable>(
  _ first: Purse, _ second: Purse, _ body: (inout Int, inout Int) -> Result
) -> Result {
  if first.id > second.id {
    // Only the order of locking changes. The body still gets the coins the way round that it asked for.
    return withBoth(second, first) { secondCoins, firstCoins in body(&firstCoins, &secondCoins) }
  }
  return first.storage.withLock { firstCoins in
    second.storage.withLock { secondCoins in
      body(&firstCoins, &secondCoins)
    }
  }
}
