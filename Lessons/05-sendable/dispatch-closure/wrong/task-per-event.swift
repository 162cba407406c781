// Keeps the closure synchronous with a task for each event. Nothing orders those tasks, or waits for them.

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
  typealias Report = @Sendable (OrderEvent) -> Void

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
    Task { await machine.send(event) }
  }
}
