// Reads the array and appends to it. The array is a value, so the basket never hears of it.

struct BasketItem: Equatable {
  let name: String
  let pence: Int
}

actor Basket {
  let currency = "GBP"
  var items: [BasketItem] = []
}

func addToBasket(_ item: BasketItem, basket: Basket) async {
  var items = await basket.items
  items.append(item)
}

func checkoutLabel(for basket: Basket) async -> String {
  let items = await basket.items
  let total = items.map(\.pence).reduce(0, +)
  return "\(items.count) items, \(total) \(basket.currency) pence"
}
