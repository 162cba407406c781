// A shop's basket has a setter that is "safe to call from any thread", because it dispatches to the main queue.
// Customers who redeem a coupon are told "You pay 80" for a basket of 80. The discount shows up a moment later.
// Goal: once `setDiscount` has returned, the discount is in place, whoever called it.

import Dispatch

@MainActor final class Basket {
  private let subtotal: Int
  private var discount: Int = 0

  init(subtotal: Int) {
    self.subtotal = subtotal
  }

  var total: Int { subtotal - discount }

  // TODO: Let callers, and the compiler, see where this runs and when it is done.
  nonisolated func setDiscount(_ amount: Int) {
    DispatchQueue.main.async {
      self.discount = amount
    }
  }

  func redeemCoupon(worth amount: Int) -> String {
    setDiscount(amount)
    return "You pay \(total)"
  }
}

/// Works out a loyalty discount away from the main actor, and returns the amount to charge.
@concurrent func applyLoyalty(to basket: Basket, pastOrders: [Int]) async -> Int {
  let reward = pastOrders.reduce(0, +) / 100
  basket.setDiscount(reward)
  return await basket.total
}
