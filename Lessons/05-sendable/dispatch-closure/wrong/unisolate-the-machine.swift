// Takes @MainActor off the machine, in the belief that an actor cannot hold it. That is what made it Sendable.

import StandIns

enum OrderEvent: Equatable {
  case began
  case confirmed(String)
  case failed
}

final class CheckoutMachine {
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
  typealias Report = @Sendable (OrderEvent) async -> Void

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
