// Puts the class on the main actor. That ends the data race, and both orders still share one address.

@MainActor final class Address {
  var city: String

  init(in city: String) {
    self.city = city
  }
}

struct Order {
  let item: String
  var address: Address
}

actor Warehouse {
  private var orders: [Order] = []

  func receive(_ order: Order) {
    orders.append(order)
  }

  func labels() async -> [String] {
    var labels: [String] = []
    for order in orders { labels.append("\(order.item) to \(await order.address.city)") }
    return labels
  }
}

@MainActor func buyTwo(_ item: String, home: String, friend: String, from warehouse: Warehouse) async {
  let mine = Order(item: item, address: Address(in: home))
  await warehouse.receive(mine)
  var gift = mine
  gift.address.city = friend
  await warehouse.receive(gift)
}
