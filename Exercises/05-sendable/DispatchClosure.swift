// An order service used to hold the checkout screen's state machine. To let a widget use it too, it
// now reports events through a closure, and `makeService` connects the two. That does not compile.
// Goal: the service knows nothing of the machine, which has every event, in order, when `order` returns.

import StandIns

enum OrderEvent: Equatable {
  case began
  case confirmed(String)
  case failed
}

@MainActor final class CheckoutMachine {
  private(set) var states = ["idle"]

  func send(_ event: OrderEvent) {
    switch (states.last, event) {
    case (_, .began): states.append("paying")
    case ("paying", .confirmed(let receipt)): states.append("paid: \(receipt)")
    case ("paying", .failed): states.append("declined")
    default: break
    }
  }
}

actor OrderService {
  // TODO: Give the closure a type that can be called from this actor, and can reach another.
  typealias Report = (OrderEvent) -> Void

  private let network: Network
  private let dispatch: Report

  init(network: Network, dispatch: @escaping Report) {
    self.network = network
    self.dispatch = dispatch
  }

  func order(_ item: String) async {
    dispatch(.began)
    let receipt = try? await network.get("/order/\(item)")
    dispatch(receipt.map(OrderEvent.confirmed) ?? .failed)
  }
}

/// The composition root: the one place that knows about both sides.
@MainActor func makeService(network: Network, machine: CheckoutMachine) -> OrderService {
  OrderService(network: network) { event in
    machine.send(event)
  }
}
