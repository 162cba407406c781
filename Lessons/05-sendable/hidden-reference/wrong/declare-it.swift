// Declares the struct Sendable because it is a value type. The compiler looks inside.

final class Address {
  var city: String

  init(in city: String) {
    self.city = city
  }
}

struct Order: Sendable {
  let item: String
  var address: Address
}

actor Warehouse {
  private var orders: [Order] = []

  func receive(_ order: Order) {
    orders.append(order)
  }

  func labels() -> [String] {
    orders.map { "\($0.item) to \($0.address.city)" }
  }
}

@MainActor func buyTwo(_ item: String, home: String, friend: String, from warehouse: Warehouse) async {
  let mine = Order(item: item, address: Address(in: home))
  await warehouse.receive(mine)
  var gift = mine
  gift.address.city = friend
  await warehouse.receive(gift)
}
