import Interleaving

/// Why a save failed. Nothing was written.
public enum StoreError: Error, Equatable {
  case diskFull
  case readOnly
}

/// What a context has just done.
public enum StoreEvent: Sendable, Equatable {
  case fetched
  case saved(changes: Int)
}

struct StoreRow: Sendable {
  let type: ObjectIdentifier
  var values: [any Sendable]
}

struct StoreContents: Sendable {
  var rows: [Int: StoreRow] = [:]
  var lastRow: Int = 0
  var capacity: Int = .max
}

/// Stands in for SwiftData's `ModelContainer`, Core Data's `NSPersistentContainer` and GRDB's `DatabasePool`.
/// It is the saved data, and any isolation may use it.
public final class StoreContainer: Sendable {
  let contents: Shared<StoreContents> = Shared(StoreContents())
  let observer: @Sendable (StoreEvent, StoreContainer) -> Void
  @MainActor private var madeMainContext: StoreContext?

  /// - Parameter observer: Called after each fetch and save, so that a check can act at exactly that point.
  public init(observer: @escaping @Sendable (StoreEvent, StoreContainer) -> Void = { _, _ in }) {
    self.observer = observer
  }

  /// The context behind the user interface. As in an app, it and its container last until the process ends.
  @MainActor public var mainContext: StoreContext {
    let context = madeMainContext ?? StoreContext(self)
    madeMainContext = context
    return context
  }

  /// A read transaction: `body` sees the store as it was at one moment, whatever is saved meanwhile.
  @concurrent public func read<Result: Sendable>(
    _ body: @Sendable (StoreContext) throws -> Result
  ) async rethrows -> Result {
    try body(StoreContext(self, role: .transaction(contents.value)))
  }

  /// Makes each save fail that would leave more than this many models in the store. Nil lifts the limit.
  public func limitCapacity(to count: Int?) { contents.change { $0.capacity = count ?? .max } }

  /// Sets up or inspects the store for a check or an example: it costs nothing, is not observed, and saves at the end.
  @discardableResult
  public func withFixture<Result>(_ body: (StoreContext) -> Result) -> Result {
    let context = StoreContext(self, role: .fixture)
    let result = body(context)
    do { try context.save() } catch { preconditionFailure("The fixture does not fit in the store: \(error)") }
    return result
  }
}
