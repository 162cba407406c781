// Each player in a game has a purse with its own lock. A trade locks both purses, so that no coin is
// ever in both or in neither. When two players pay each other at the same moment, the server hangs.
// Goal: trades always finish, and `coins(in:and:)` still never sees half of one.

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
  // TODO: Make it impossible for two callers to wait for each other.
  return first.storage.withLock { firstCoins in
    second.storage.withLock { secondCoins in
      body(&firstCoins, &secondCoins)
    }
  }
}
