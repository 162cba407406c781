// Translates the queue hop word for word. The change is still left for later.

@MainActor final class Basket {
  private let subtotal: Int
  private var discount: Int = 0

  init(subtotal: Int) {
    self.subtotal = subtotal
  }

  var total: Int { subtotal - discount }

  nonisolated func setDiscount(_ amount: Int) {
    Task { @MainActor in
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
