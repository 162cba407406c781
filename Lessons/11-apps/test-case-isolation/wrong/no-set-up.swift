// Deletes the override that would not compile.

import StandIns
import XCTest

nonisolated final class BasketTests: XCTestCase {
  private var basket: ShoppingBasket?

  @MainActor func testTotal() {
    basket?.add(price: 4)
    XCTAssertEqual(basket?.total, 7)
  }

  @MainActor func testCheckout() async {
    await basket?.checkOut()
    XCTAssertEqual(basket?.total, 0)
  }
}
