import Interleaving
import Testing

@MainActor private func redeem(_ amount: Int, in basket: Basket) async -> (message: String, total: Int) {
  let redeem: @MainActor (Int) async -> String = basket.redeemCoupon(worth:)
  return (await redeem(amount), basket.total)
}

@Test("a coupon takes effect before it is confirmed", .slowMachine)
@MainActor func showsTheNewTotal() async {
  let (message, total) = await redeem(15, in: Basket(subtotal: 80))
  #expect(message == "You pay 65", "The discount was left for a later turn of the main actor.")
  #expect(total == 65, "The basket itself must have changed by the time the coupon is confirmed.")
}

@Test("a caller off the main actor sees its own change", .slowMachine)
@MainActor func chargesTheNewTotal() async {
  let basket = Basket(subtotal: 80)
  let charged = await applyLoyalty(to: basket, pastOrders: [400, 600])
  #expect(charged == 70, "Past orders of 1,000 earn a discount of 10, which must be in place before the total is read.")
  let total = basket.total
  #expect(total == 70, "The basket keeps the discount.")
}

@Test("the setter's change is there when it returns", .slowMachine)
@MainActor func setsAtOnce() async {
  let basket = Basket(subtotal: 80)
  let setDiscount: @MainActor (Int) async -> Void = basket.setDiscount
  await setDiscount(5)
  let total = basket.total
  #expect(total == 75, "Any caller should be able to rely on `setDiscount` having done its work.")
}

@Test("each discount replaces the last, from either side", .slowMachine)
@MainActor func replacesTheDiscount() async {
  let basket = Basket(subtotal: 80)
  let totals = await [
    redeem(15, in: basket).total, applyLoyalty(to: basket, pastOrders: []), redeem(5, in: basket).total,
    redeem(5, in: basket).total, applyLoyalty(to: basket, pastOrders: [300]),
  ]
  await quiesce()
  #expect(totals + [basket.total] == [65, 80, 75, 75, 77, 77], "The discount is the one that was set last, even if 0.")
}
