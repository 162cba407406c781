// The isolation is in the signature, so main-actor callers call directly and all others have to await.

import Dispatch

@MainActor final class Basket {
  private let subtotal: Int
  private var discount: Int = 0

  init(subtotal: Int) {
    self.subtotal = subtotal
  }

  var total: Int { subtotal - discount }

  func setDiscount(_ amount: Int) {
    discount = amount
  }

  func redeemCoupon(worth amount: Int) -> String {
    setDiscount(amount)
    return "You pay \(total)"
  }
}

/// Works out a loyalty discount away from the main actor, and returns the amount to charge.
@concurrent func applyLoyalty(to basket: Basket, pastOrders: [Int]) async -> Int {
  let reward = pastOrders.reduce(0, +) / 100
  // The hop is visible here, and this task does not go on until the change has been made.
  await basket.setDiscount(reward)
  return await basket.total
}
