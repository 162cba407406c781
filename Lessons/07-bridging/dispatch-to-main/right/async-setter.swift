// Keeps the hop inside the setter, but waits for it. That makes every caller async, so the solution is simpler.

@MainActor final class Basket {
  private let subtotal: Int
  private var discount: Int = 0

  init(subtotal: Int) {
    self.subtotal = subtotal
  }

  var total: Int { subtotal - discount }

  nonisolated func setDiscount(_ amount: Int) async {
    await MainActor.run { discount = amount }
  }

  func redeemCoupon(worth amount: Int) async -> String {
    await setDiscount(amount)
    return "You pay \(total)"
  }
}

/// Works out a loyalty discount away from the main actor, and returns the amount to charge.
@concurrent func applyLoyalty(to basket: Basket, pastOrders: [Int]) async -> Int {
  let reward = pastOrders.reduce(0, +) / 100
  await basket.setDiscount(reward)
  return await basket.total
}
