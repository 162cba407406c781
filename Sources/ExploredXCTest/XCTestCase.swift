import Interleaving
import Synchronization

public typealias XCTestCaseClosure = (XCTestCase) throws -> Void

open class XCTestCase: XCTest {
  /// The one that assertions are about. Tests run one at a time, and it changes only between them.
  nonisolated(unsafe) static var current: XCTestCase?

  private let method: String
  private let body: XCTestCaseClosure
  private let teardownBlocks: Mutex<[Unchecked<() throws -> Void>]> = Mutex([])
  /// Those that it has made, and not yet waited for.
  let expectations: Mutex<[XCTestExpectation]> = Mutex([])

  /// A run ends at its first failure either way.
  open var continueAfterFailure: Bool = true

  public required init(name: String, testClosure: @escaping XCTestCaseClosure) { (method, body) = (name, testClosure) }

  open override var name: String { "\(type(of: self)).\(method)" }
  open override var testCaseCount: Int { 1 }
  open override var testRunClass: AnyClass? { XCTestCaseRun.self }

  open class func setUp() {}
  open class func tearDown() {}

  open override func perform(_ run: XCTestRun) {
    Self.current = self
    run.start()
    XCTestObservationCenter.shared.tell { $0.testCaseWillStart(self) }
    invokeTest()
    if let forgotten = expectations.withLock({ $0.first { !$0.hasBeenWaitedFor } }) {
      fail("The expectation '\(forgotten.expectationDescription)' was never waited for", at: forgotten.origin)
    }
    run.stop()
    XCTestObservationCenter.shared.tell { $0.testCaseDidFinish(self) }
  }

  open func invokeTest() {
    let isReady = [
      attempt { try finish { try await self.setUp() } }, attempt(setUpWithError), attempt { setUp() },
    ]
    if !isReady.contains(false) { attempt { try body(self) } }
    while let block = teardownBlocks.withLock({ $0.popLast() }) { attempt(block.value) }
    tearDown()
    attempt(tearDownWithError)
    attempt { try finish { try await self.tearDown() } }
  }

  open func recordFailure(
    withDescription description: String, inFile filePath: String, atLine lineNumber: Int, expected: Bool
  ) {
    testRun?.countFailure(expected: expected)
    XCTestHost.recordFailure(description, file: filePath, line: lineNumber)
    XCTestObservationCenter.shared.tell {
      $0.testCase(self, didFailWithDescription: description, inFile: filePath, atLine: lineNumber)
    }
  }

  open func addTeardownBlock(_ block: @escaping () -> Void) { addTeardown(Unchecked(value: block)) }

  public func addTeardownBlock(_ block: @Sendable @escaping () async throws -> Void) {
    addTeardown(Unchecked { try finish(block) })
  }

  func fail(_ description: String, at place: Place, expected: Bool = true) {
    recordFailure(withDescription: description, inFile: "\(place.file)", atLine: place.line, expected: expected)
  }

  private func addTeardown(_ block: Unchecked<() throws -> Void>) { teardownBlocks.withLock { $0.append(block) } }

  /// Returns whether it got to its end.
  @discardableResult private func attempt(_ step: () throws -> Void) -> Bool {
    do {
      try step()
      return true
    } catch is XCTSkip {
      testRun?.hasBeenSkipped = true
    } catch is UnwrappedNil {
      // It has been recorded.
    } catch {
      fail("threw \(error)", at: ("", 0), expected: false)
    }
    return false
  }
}

typealias Place = (file: StaticString, line: Int)

/// XCTest's interface is older than `Sendable`, and hands its callers' values between threads as they are.
struct Unchecked<Value>: @unchecked Sendable {
  let value: Value
}

/// Runs async code in a task of its own, while the main thread waits in its run loop.
func finish(_ body: @escaping () async throws -> Void) throws {
  /// It is written before `end` is fulfilled, and read only after.
  final class Outcome: @unchecked Sendable {
    var error: (any Error)?
  }
  let (body, outcome, end) = (Unchecked(value: body), Outcome(), Awaited())
  Task {
    do { try await body.value() } catch { outcome.error = error }
    end.fulfil(needing: 1)
  }
  _ = end.wait(for: 1, seconds: nil, isPatient: true)
  if let error = outcome.error { throw error }
}
