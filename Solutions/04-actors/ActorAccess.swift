// Outside code may read an actor's state by awaiting it. Only the actor's own code may change it.

struct BasketItem: Equatable {
  let name: String
  let pence: Int
}

actor Basket {
  let currency = "GBP"
  var items: [BasketItem] = []

  // The whole change happens in one turn, so two additions cannot overwrite each other.
  func add(_ item: BasketItem) {
    items.append(item)
  }
}

func addToBasket(_ item: BasketItem, basket: Basket) async {
  await basket.add(item)
}

func checkoutLabel(for basket: Basket) async -> String {
  // One read gives a copy, so the count and the total describe the same basket.
  let items = await basket.items
  let total = items.map(\.pence).reduce(0, +)
  return "\(items.count) items, \(total) \(basket.currency) pence"
}
