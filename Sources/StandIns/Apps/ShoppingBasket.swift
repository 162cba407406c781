import Interleaving

/// Stands in for an app's main-actor model that is under test. A check can plant a bug in it, to test the tests.
@MainActor public final class ShoppingBasket {
  public enum Bug: Sendable {
    case wrongTotal
    case keepsItemsAfterCheckout
  }

  private nonisolated static var planted: Shared<Bug?> { Simulation.perRun { Shared(nil) } }

  private var prices: [Int] = []

  public init() {}

  /// Gives every basket in this run the bug, or none.
  public nonisolated static func plant(_ bug: Bug?) { planted.change { $0 = bug } }

  public var total: Int { Self.planted.value == .wrongTotal ? prices.last ?? 0 : prices.reduce(0, +) }

  public func add(price: Int) { prices.append(price) }

  /// Pays, and empties the basket.
  public func checkOut() async {
    try? await Simulation.latency("pay")
    if Self.planted.value != .keepsItemsAfterCheckout { prices = [] }
  }
}
