// A shop hands each order to a warehouse actor. For a gift, it then copies the order and changes the
// copy's address. `Order` is a struct, yet the compiler says that sending one risks a data race.
// Goal: each order that the warehouse receives keeps the address it was placed with.

// TODO: Make a copy of an order independent of the original.
final class Address {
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
