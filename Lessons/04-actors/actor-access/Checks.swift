import Interleaving
import Testing

private let tea = BasketItem(name: "Tea", pence: 300)
private let jam = BasketItem(name: "Jam", pence: 250)

@Test("the basket keeps what is added", .slowMachine)
func keepsWhatIsAdded() async {
  let basket = Basket()
  await addToBasket(tea, basket: basket)
  await addToBasket(jam, basket: basket)
  let label = await checkoutLabel(for: basket)
  #expect(label == "2 items, 550 GBP pence", "An array read from an actor is a copy. The basket's own must change.")
}

@Test("overlapping taps lose nothing", .slowMachine)
func overlappingTapsLoseNothing() async {
  let basket = Basket()
  async let first: Void = addToBasket(tea, basket: basket)
  async let second: Void = addToBasket(jam, basket: basket)
  _ = await (first, second)
  let label = await checkoutLabel(for: basket)
  #expect(label == "2 items, 550 GBP pence", "Between a read and a later write, another tap can change the basket.")
}

@Test("a label never shows half of a tap", .slowMachine)
func labelsAreConsistent() async {
  await Scenario.check(model: [Int](), cancellations: 0, size: 7) { scenario in
    let basket = Basket()
    scenario.call("add tea") {
      await addToBasket(tea, basket: basket)
      return "done"
    } model: { prices in
      prices.append(300)
      return "done"
    }
    let label: @Sendable ([Int]) -> String = { "\($0.count) items, \($0.reduce(0, +)) GBP pence" }
    scenario.call("read the label") {
      await checkoutLabel(for: basket)
    } model: {
      label($0)
    }
    scenario.observe("the label", { await checkoutLabel(for: basket) }, model: label)
  }
}
