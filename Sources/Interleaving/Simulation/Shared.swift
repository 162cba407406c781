import Synchronization

/// A stand-in's state. The explorer tries each order of the calls that touch it.
public final class Shared<Value: Sendable>: Sendable {
  private let storage: Mutex<Value>

  public init(_ value: Value) { storage = Mutex(value) }

  /// Reads do not compete with each other, so they add fewer schedules than changes do.
  public var value: Value {
    currentStage.approach(self, to: .read)
    return storage.withLock { $0 }
  }

  /// Makes one indivisible change. `body` must only compute: resume continuations and call closures after it.
  @discardableResult
  public func change<Result: Sendable>(_ body: (inout Value) throws -> Result) rethrows -> Result {
    currentStage.approach(self, to: .write)
    return try currentStage.indivisibly { try storage.withLock { try body(&$0) } }
  }

  /// Makes a change whose order does not matter, such as counting a call. It competes with reads and with
  /// `change`, but not with others of its kind.
  public func accumulate(_ body: (inout Value) -> Void) {
    currentStage.approach(self, to: .accumulate)
    currentStage.indivisibly { storage.withLock { body(&$0) } }
  }
}
