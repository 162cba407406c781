// Each test makes its own basket, so there is nothing to override.

import StandIns
import XCTest

nonisolated final class BasketTests: XCTestCase {
  @MainActor private func makeBasket() -> ShoppingBasket {
    let basket = ShoppingBasket()
    basket.add(price: 3)
    return basket
  }

  @MainActor func testTotal() {
    let basket = makeBasket()
    basket.add(price: 4)
    XCTAssertEqual(basket.total, 7)
  }

  @MainActor func testCheckout() async {
    let basket = makeBasket()
    await basket.checkOut()
    XCTAssertEqual(basket.total, 0)
  }
}
