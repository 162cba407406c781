// These XCTest cases cover a main-actor shopping basket. Their target now has main-actor default isolation,
// and the class no longer compiles.
// Goal: both tests run, pass when the basket is right, and fail when it is wrong.

import StandIns
import XCTest

// TODO: Fit this class to XCTestCase, and still use the basket on the main actor.
final class BasketTests: XCTestCase {
  private var basket: ShoppingBasket?

  override func setUp() {
    basket = ShoppingBasket()
    basket?.add(price: 3)
  }

  func testTotal() {
    basket?.add(price: 4)
    XCTAssertEqual(basket?.total, 7)
  }

  func testCheckout() async {
    await basket?.checkOut()
    XCTAssertEqual(basket?.total, 0)
  }
}
