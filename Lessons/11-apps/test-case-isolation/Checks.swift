import Interleaving
import StandIns
import Testing
import XCTest

// These checks run the real XCTest, which blocks a thread of its own while it waits. The explorer is not involved.

private typealias TestMethod = @MainActor (BasketTests) async throws -> Void

#if canImport(ObjectiveC)
  private nonisolated func runTest(named name: String, _ method: @escaping TestMethod) -> Int {
    let test = BasketTests.defaultTestSuite.tests.first { $0.name.contains(name) }
    test?.run()
    return test?.testRun?.totalFailureCount ?? 1
  }
#else
  private nonisolated func runTest(named name: String, _ method: @escaping TestMethod) -> Int {
    let failuresAtReturn = Shared<Int?>(nil)
    let test = BasketTests(name: name) { test in
      // XCTest's thread waits on the semaphore for as long as the main actor is using the test.
      nonisolated(unsafe) let test = test as! BasketTests
      let done = DispatchSemaphore(value: 0)
      Task { @MainActor in
        let threw = (try? await method(test)) == nil
        // A test ends when its method returns. What its stray tasks assert after that does not count.
        failuresAtReturn.change { $0 = (test.testRun?.totalFailureCount ?? 0) + (threw ? 1 : 0) }
        await settle()
        done.signal()
      }
      done.wait()
    }
    test.run()
    return failuresAtReturn.value ?? 1
  }
#endif

private func failures(in name: String, with bug: ShoppingBasket.Bug?, _ method: @escaping TestMethod) async -> Int {
  ShoppingBasket.plant(bug)
  return await withCheckedContinuation { continuation in
    Thread.detachNewThread { continuation.resume(returning: runTest(named: name, method)) }
  }
}

@Test("both tests pass when the basket is right")
func passOnGoodCode() async {
  let totalFailures = await failures(in: "testTotal", with: nil) { try await $0.testTotal() }
  let checkoutFailures = await failures(in: "testCheckout", with: nil) { try await $0.testCheckout() }
  #expect(totalFailures == 0, "`testTotal` failed. Its basket must be ready, with one item, before the test begins.")
  #expect(checkoutFailures == 0, "`testCheckout` failed. It must wait for the checkout before it looks at the total.")
}

@Test("testTotal catches a wrong total")
func catchesAWrongTotal() async {
  let failures = await failures(in: "testTotal", with: .wrongTotal) { try await $0.testTotal() }
  #expect(failures > 0, "The basket adds up wrongly, and the test passed. It must assert before it returns.")
}

@Test("testCheckout catches a basket that stays full")
func catchesAFullBasket() async {
  let failures = await failures(in: "testCheckout", with: .keepsItemsAfterCheckout) { try await $0.testCheckout() }
  #expect(failures > 0, "The basket kept its items, and the test passed. It must assert before it returns.")
}
