// A shop's basket was a class, and became an actor so that a widget and the app could share it.
// The code behind the two buttons still reaches into its state, and no longer compiles.
// Goal: both functions work again, and no item is lost when taps overlap.

struct BasketItem: Equatable {
  let name: String
  let pence: Int
}

actor Basket {
  let currency = "GBP"
  var items: [BasketItem] = []
}

// TODO: Get the item into the basket from outside the actor.
func addToBasket(_ item: BasketItem, basket: Basket) async {
  basket.items.append(item)
}

// TODO: Read what the label needs from outside the actor.
func checkoutLabel(for basket: Basket) async -> String {
  let items = basket.items
  let total = items.map(\.pence).reduce(0, +)
  return "\(items.count) items, \(total) \(basket.currency) pence"
}
