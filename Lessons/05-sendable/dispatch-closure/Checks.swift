import Interleaving
import StandIns
import Testing

@Test("the machine has every event, in order, when the order returns", .everySchedule)
@MainActor func deliversInOrder() async {
  let machine = CheckoutMachine()
  let service = makeService(network: Network(replies: ["/order/tea": "R1"]), machine: machine)
  await service.order("tea")
  let states = machine.states
  #expect(states == ["idle", "paying", "paid: R1"], "The events must arrive in order, and before `order` returns.")
}

@Test("the service works with no machine at all", .everySchedule)
func worksWithAnyListener() async {
  let heard = Shared<[OrderEvent]>([])
  let service = OrderService(network: Network(replies: [:])) { event in heard.change { $0.append(event) } }
  await service.order("tea")
  let events = heard.value
  #expect(events == [.began, .failed], "Whoever supplies the closure must hear that the order began, and failed.")
}
