import Interleaving
import StandIns
import Testing

@Test("the machine has every event, in order, when the order returns", .slowMachine)
@MainActor func deliversInOrder() async {
  let machine = CheckoutMachine()
  let service = makeService(network: Network(replies: ["/order/tea": "R1"]), machine: machine)
  await service.order("tea")
  let states = machine.states
  #expect(states == ["idle", "paying", "paid: R1"], "The events must arrive in order, and before `order` returns.")
}

@Test("the service works with no machine at all", .slowMachine)
func worksWithAnyListener() async {
  let heard = Shared<[OrderEvent]>([])
  let service = OrderService(network: Network(replies: [:])) { event in heard.change { $0.append(event) } }
  await service.order("tea")
  let events = heard.value
  #expect(events == [.began, .failed], "Whoever supplies the closure must hear that the order began, and failed.")
}

@Test("the machine follows each order as it goes, however it ends", .slowMachine)
@MainActor func followsEveryOrder() async {
  await Scenario.check(atOnce: 1, size: 4) { scenario in
    let machine = CheckoutMachine()
    let service = makeService(network: Network(replies: ["/order/tea": "R1"]), machine: machine)
    scenario.call("order tea") {
      let (states, paid) = (machine.states, Simulation.scene.answered.count)
      await service.order("tea")
      let ending = Simulation.scene.answered.count > paid ? "paid: R1" : "declined"
      #expect(machine.states == states + ["paying", ending], "Each order has reported both events when it returns.")
    }
    scenario.invariant {
      let isPaying = machine.states.last == "paying"
      #expect(isPaying == !Simulation.scene.inFlight.isEmpty, "The machine hears of an order before its reply comes.")
    }
  }
}
