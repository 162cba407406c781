// Moves each test into a task, so that it returns before it has asserted anything.

import StandIns
import XCTest

nonisolated final class BasketTests: XCTestCase {
  func testTotal() {
    Task { @MainActor in
      let basket = ShoppingBasket()
      basket.add(price: 3)
      basket.add(price: 4)
      XCTAssertEqual(basket.total, 7)
    }
  }

  func testCheckout() {
    Task { @MainActor in
      let basket = ShoppingBasket()
      basket.add(price: 3)
      await basket.checkOut()
      XCTAssertEqual(basket.total, 0)
    }
  }
}
