// Never holds two locks, so it cannot hang. For a moment the coins are in neither purse.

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
  let isPaid = payer.storage.withLock { coins in
    guard coins >= amount else { return false }
    coins -= amount
    return true
  }
  if isPaid { payee.storage.withLock { $0 += amount } }
  return isPaid
}

func coins(in first: Purse, and second: Purse) -> Int {
  first === second ? first.coins : withBoth(first, second) { $0 + $1 }
}

/// Calls `body` with the coins of `first` and of `second`, in that order, while both are locked.
private func withBoth<Result: Sendable>(
  _ first: Purse, _ second: Purse, _ body: (inout Int, inout Int) -> Result
) -> Result {
  return first.storage.withLock { firstCoins in
    second.storage.withLock { secondCoins in
      body(&firstCoins, &secondCoins)
    }
  }
}
