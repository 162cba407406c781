// The class is nonisolated, like its superclass. Each member that uses the basket opts back in to the main actor.

import StandIns
import XCTest

nonisolated final class BasketTests: XCTestCase {
  private var basket: ShoppingBasket?

  // An async override may change isolation, because its caller can wait for the hop.
  @MainActor override func setUp() async throws {
    basket = ShoppingBasket()
    basket?.add(price: 3)
  }

  @MainActor func testTotal() {
    basket?.add(price: 4)
    XCTAssertEqual(basket?.total, 7)
  }

  @MainActor func testCheckout() async {
    await basket?.checkOut()
    XCTAssertEqual(basket?.total, 0)
  }
}
