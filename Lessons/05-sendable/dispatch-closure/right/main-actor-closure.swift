// Puts the main actor in the closure's type. That suits a service whose listeners are all screens.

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
  typealias Report = @MainActor (OrderEvent) -> Void

  private let network: Network
  private let dispatch: Report

  init(network: Network, dispatch: @escaping Report) {
    self.network = network
    self.dispatch = dispatch
  }

  func order(_ item: String) async {
    await dispatch(.began)
    let receipt = try? await network.get("/order/\(item)")
    await dispatch(receipt.map(OrderEvent.confirmed) ?? .failed)
  }
}

/// The composition root: the one place that knows about both sides.
@MainActor func makeService(network: Network, machine: CheckoutMachine) -> OrderService {
  OrderService(network: network) { event in
    machine.send(event)
  }
}
