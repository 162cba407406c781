import Foundation
import Interleaving
import Synchronization

/// An open class cannot have its conformance checked. All that changes is behind the mutex.
open class XCTestExpectation: @unchecked Sendable, Hashable, CustomStringConvertible {
  private struct State {
    var description: String
    var needed: Int = 1
    var isInverted: Bool = false
    var refusesSurplus: Bool = false
    var hasBeenWaitedFor: Bool = false
    var fulfilment: Fulfilment?
  }

  /// The call that made it complete.
  struct Fulfilment {
    let place: Place
    let order: Int
  }

  let origin: Place
  let awaited: Awaited = Awaited()
  private let state: Mutex<State>

  public init(description: String = "no description provided", file: StaticString = #filePath, line: Int = #line) {
    origin = (file, line)
    state = Mutex(State(description: description))
  }

  open var expectationDescription: String {
    get { state.withLock { $0.description } }
    set { state.withLock { $0.description = newValue } }
  }

  open var expectedFulfillmentCount: Int {
    get { state.withLock { $0.needed } }
    set {
      precondition(newValue > 0, "An expectation must need at least one fulfilment.")
      state.withLock { $0.needed = newValue }
    }
  }

  open var isInverted: Bool {
    get { state.withLock { $0.isInverted } }
    set { state.withLock { $0.isInverted = newValue } }
  }

  open var assertForOverFulfill: Bool {
    get { state.withLock { $0.refusesSurplus } }
    set { state.withLock { $0.refusesSurplus = newValue } }
  }

  public var description: String { expectationDescription }
  var hasBeenWaitedFor: Bool { state.withLock { $0.hasBeenWaitedFor } }
  var fulfilment: Fulfilment? { state.withLock { $0.fulfilment } }

  open func fulfill(_ file: StaticString = #filePath, line: Int = #line) {
    let needed = expectedFulfillmentCount
    let count = awaited.fulfil(needing: needed) { order in
      state.withLock { $0.fulfilment = Fulfilment(place: (file, line), order: order) }
    }
    if count > needed, assertForOverFulfill {
      XCTestCase.current?.fail("The expectation '\(self)' was fulfilled too often", at: (file, line), expected: false)
    }
  }

  func beginWait() {
    precondition(!hasBeenWaitedFor, "The expectation '\(self)' can be waited for only once.")
    state.withLock { $0.hasBeenWaitedFor = true }
  }

  /// Returns whether it was fulfilled in time.
  func wait(seconds: Double) -> Bool {
    awaited.wait(for: expectedFulfillmentCount, seconds: seconds, isPatient: !isInverted)
  }

  func endWait() {}

  public static func == (left: XCTestExpectation, right: XCTestExpectation) -> Bool { left === right }

  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

open class XCTNSNotificationExpectation: XCTestExpectation, @unchecked Sendable {
  public typealias Handler = @Sendable (Notification) -> Bool

  open private(set) var notificationName: Notification.Name
  open private(set) var observedObject: Any?
  open private(set) var notificationCenter: NotificationCenter
  open var handler: Handler?
  private var observer: (any NSObjectProtocol)?

  public init(
    name notificationName: Notification.Name, object: Any? = nil, notificationCenter: NotificationCenter = .default,
    file: StaticString = #filePath, line: Int = #line
  ) {
    (self.notificationName, observedObject, self.notificationCenter) = (notificationName, object, notificationCenter)
    super.init(description: "the notification \(notificationName.rawValue)", file: file, line: line)
    observer = notificationCenter.addObserver(forName: notificationName, object: object, queue: nil) { [self] posted in
      if handler?(posted) ?? true { fulfill(file, line: line) }
    }
  }

  override func endWait() { observer.take().map(notificationCenter.removeObserver) }
}

open class XCTNSPredicateExpectation: XCTestExpectation, @unchecked Sendable {
  public typealias Handler = @Sendable () -> Bool

  /// How often the predicate is tried, in seconds.
  private static let interval: Double = 0.01

  open private(set) var predicate: NSPredicate
  open private(set) var object: Any?
  open var handler: Handler?

  public init(predicate: NSPredicate, object: Any? = nil, file: StaticString = #filePath, line: Int = #line) {
    (self.predicate, self.object) = (predicate, object)
    super.init(description: "a predicate", file: file, line: line)
  }

  override func wait(seconds: Double) -> Bool {
    let deadline = Date(timeIntervalSinceNow: seconds)
    repeat {
      if predicate.evaluate(with: object), handler?() ?? true { fulfill(origin.file, line: origin.line) }
      if awaited.wait(for: expectedFulfillmentCount, seconds: Self.interval, isPatient: true) { return true }
    } while Date() < deadline
    return false
  }
}

public typealias XCNotificationExpectationHandler = XCTNSNotificationExpectation.Handler
public typealias XCPredicateExpectationHandler = XCTNSPredicateExpectation.Handler
