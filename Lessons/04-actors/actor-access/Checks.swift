import Interleaving
import Testing

private let tea = BasketItem(name: "Tea", pence: 300)
private let jam = BasketItem(name: "Jam", pence: 250)

@Test("the basket keeps what is added", .everySchedule)
func keepsWhatIsAdded() async {
  let basket = Basket()
  await addToBasket(tea, basket: basket)
  await addToBasket(jam, basket: basket)
  let label = await checkoutLabel(for: basket)
  #expect(label == "2 items, 550 GBP pence", "An array read from an actor is a copy. The basket's own must change.")
}

@Test("overlapping taps lose nothing", .everySchedule)
func overlappingTapsLoseNothing() async {
  let basket = Basket()
  async let first: Void = addToBasket(tea, basket: basket)
  async let second: Void = addToBasket(jam, basket: basket)
  _ = await (first, second)
  let label = await checkoutLabel(for: basket)
  #expect(label == "2 items, 550 GBP pence", "Between a read and a later write, another tap can change the basket.")
}
