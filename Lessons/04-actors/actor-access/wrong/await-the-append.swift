// Adds await to both lines. That is enough for a read, but not for a change.

struct BasketItem: Equatable {
  let name: String
  let pence: Int
}

actor Basket {
  let currency = "GBP"
  var items: [BasketItem] = []
}

func addToBasket(_ item: BasketItem, basket: Basket) async {
  await basket.items.append(item)
}

func checkoutLabel(for basket: Basket) async -> String {
  let items = await basket.items
  let total = items.map(\.pence).reduce(0, +)
  return "\(items.count) items, \(total) \(basket.currency) pence"
}
