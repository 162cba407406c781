// An isolated parameter makes the whole function run on that actor.

struct BasketItem: Equatable {
  let name: String
  let pence: Int
}

actor Basket {
  let currency = "GBP"
  var items: [BasketItem] = []
}

func addToBasket(_ item: BasketItem, basket: isolated Basket) async {
  basket.items.append(item)
}

func checkoutLabel(for basket: isolated Basket) async -> String {
  let items = basket.items
  let total = items.map(\.pence).reduce(0, +)
  return "\(items.count) items, \(total) \(basket.currency) pence"
}
