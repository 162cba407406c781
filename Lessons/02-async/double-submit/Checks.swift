import Interleaving
import StandIns
import Testing

private let path: String = "/taxis/order"

@Test("a double tap orders one taxi", .everySchedule)
func ordersOnce() async {
  let network = Network(replies: [path: "4 minutes away"])
  let order = TaxiOrder(network: network, screen: Screen())
  order.orderTapped()
  order.orderTapped()
  await settle()
  let taxis = network.requestCount(for: path)
  #expect(taxis == 1, "Both halves of a double tap were handled before any task had started.")
  withExtendedLifetime(order) {}
}

@Test("a tap during the request is ignored", .everySchedule)
func ignoresATapInFlight() async {
  let network = Network(replies: [path: "4 minutes away"])
  let order = TaxiOrder(network: network, screen: Screen())
  // The second tap joins the main actor's queue behind the order's first turn, and ahead of its reply.
  order.orderTapped()
  Task { order.orderTapped() }
  await settle()
  let taxis = network.requestCount(for: path)
  #expect(taxis == 1, "The second tap came while the first order was waiting for its reply.")
}

@Test("the user can order again afterwards", .everySchedule)
func canOrderAgain() async {
  let screen = Screen()
  let order = TaxiOrder(network: Network(replies: [path: "4 minutes away"], failures: [path: 1]), screen: screen)
  for _ in 1...3 {
    order.orderTapped()
    await settle()
  }
  let shown = screen.history
  #expect(
    shown == ["No taxi was ordered", "4 minutes away", "4 minutes away"],
    "Each of these three taps comes when the order before it has ended.")
  withExtendedLifetime(order) {}
}
