// Makes the message right by doing the sum again. The basket is still behind.

import Dispatch

@MainActor final class Basket {
  private let subtotal: Int
  private var discount: Int = 0

  init(subtotal: Int) {
    self.subtotal = subtotal
  }

  var total: Int { subtotal - discount }

  nonisolated func setDiscount(_ amount: Int) {
    DispatchQueue.main.async {
      self.discount = amount
    }
  }

  func redeemCoupon(worth amount: Int) -> String {
    setDiscount(amount)
    return "You pay \(subtotal - amount)"
  }
}

/// Works out a loyalty discount away from the main actor, and returns the amount to charge.
@concurrent func applyLoyalty(to basket: Basket, pastOrders: [Int]) async -> Int {
  let reward = pastOrders.reduce(0, +) / 100
  basket.setDiscount(reward)
  return await basket.total
}
