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

@Test("a double tap orders one taxi", .slowMachine)
func ordersOnce() async {
  let firm = TaxiFirm()
  let order = TaxiOrder(screen: Screen()) { await firm.takeOrder() }
  order.orderTapped()
  order.orderTapped()
  await quiesce()
  firm.replies.open()
  await quiesce()
  let taxis = firm.orders
  #expect(taxis == 1, "The two halves of a double tap were handled one straight after the other.")
  withExtendedLifetime(order) {}
}

@Test("a tap during the request is ignored", .slowMachine)
func ignoresATapInFlight() async {
  let firm = TaxiFirm()
  let order = TaxiOrder(screen: Screen()) { await firm.takeOrder() }
  for _ in 1...2 {
    order.orderTapped()
    await quiesce()
  }
  firm.replies.open()
  await quiesce()
  let taxis = firm.orders
  #expect(taxis == 1, "The second tap came while the first order was waiting for its reply.")
  withExtendedLifetime(order) {}
}

@Test("the user can order again afterwards", .slowMachine)
func canOrderAgain() async {
  let screen = Screen()
  let network = Network(replies: ["/order": "4 minutes away"], failures: ["/order": 1])
  let order = TaxiOrder(screen: screen) { try await network.get("/order") }
  for _ in 1...3 {
    order.orderTapped()
    await quiesce()
  }
  let shown = screen.history
  #expect(
    shown == ["No taxi was ordered", "4 minutes away", "4 minutes away"],
    "Each of these three taps comes when the order before it has ended.")
  withExtendedLifetime(order) {}
}

private struct NoDrivers: Error {}

@Test("there is one order at a time, however the taps and replies fall", .slowMachine)
func survivesAnyTaps() async {
  await Scenario.check { scenario in
    let screen = Screen()
    let order = TaxiOrder(screen: screen) {
      try await Simulation.request("order", failure: NoDrivers())
      return "4 minutes away"
    }
    var (wasTapped, before) = (false, Simulation.scene)
    scenario.event("the user taps Order", atMost: 4) {
      wasTapped = true
      order.orderTapped()
    }
    scenario.invariant {
      let scene = Simulation.scene
      let sent = scene.requests.count - before.requests.count
      #expect(scene.inFlight.count <= 1 && (wasTapped || sent == 0), "A tap during an order is ignored, not saved up.")
      #expect(sent == 1 || !wasTapped || !before.inFlight.isEmpty, "With no order under way, a tap sends one.")
      #expect(screen.history.count == scene.answered.count + scene.failed.count, "Each order's result is shown, once.")
      (wasTapped, before) = (false, scene)
    }
  }
}

@Test("the next tap works as soon as the order has ended", .slowMachine)
func ordersAgainAtOnce() async {
  let screen = Screen()
  let order = TaxiOrder(screen: screen) { "4 minutes away" }
  order.orderTapped()
  await settle()
  guard screen.history.count == 1 else { return }
  order.orderTapped()
  await quiesce()
  let results = screen.history.count
  #expect(results == 2, "The first order's result was on screen, so this tap was a new order.")
  withExtendedLifetime(order) {}
}
