import Interleaving
import StandIns
import Testing

/// Counts the orders, and answers none until the check lets it.
private final class TaxiFirm {
  let replies: Gate = Gate()
  private(set) var orders: Int = 0

  func takeOrder() async -> String {
    orders += 1
    await replies.wait()
    return "4 minutes away"
  }
}

@Test("a double tap orders one taxi", .everySchedule)
func ordersOnce() async {
  let firm = TaxiFirm()
  let order = TaxiOrder(screen: Screen()) { await firm.takeOrder() }
  order.orderTapped()
  order.orderTapped()
  await settle()
  firm.replies.open()
  await settle()
  let taxis = firm.orders
  #expect(taxis == 1, "The two halves of a double tap were handled one straight after the other.")
  withExtendedLifetime(order) {}
}

@Test("a tap during the request is ignored", .everySchedule)
func ignoresATapInFlight() async {
  let firm = TaxiFirm()
  let order = TaxiOrder(screen: Screen()) { await firm.takeOrder() }
  for _ in 1...2 {
    order.orderTapped()
    await settle()
  }
  firm.replies.open()
  await settle()
  let taxis = firm.orders
  #expect(taxis == 1, "The second tap came while the first order was waiting for its reply.")
  withExtendedLifetime(order) {}
}

@Test("the user can order again afterwards", .everySchedule)
func canOrderAgain() async {
  let screen = Screen()
  let network = Network(replies: ["/order": "4 minutes away"], failures: ["/order": 1])
  let order = TaxiOrder(screen: screen) { try await network.get("/order") }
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
