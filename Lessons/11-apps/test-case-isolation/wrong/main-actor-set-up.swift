// Isolates the synchronous setUp, which XCTest may call from anywhere.

import StandIns
import XCTest

nonisolated final class BasketTests: XCTestCase {
  private var basket: ShoppingBasket?

  @MainActor override func setUp() {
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
