/// Stands in for `PersistentIdentifier` and `NSManagedObjectID`.
public struct StoredID: Sendable, Hashable, CustomStringConvertible {
  enum Kind: Hashable {
    case temporary(ObjectIdentifier)
    case row(Int)
  }

  let kind: Kind

  /// Whether it was taken before the model's first save. If so, no other context can ever look it up.
  public var isTemporary: Bool { row == nil }

  public var description: String { row.map { "row \($0)" } ?? "temporary" }

  var row: Int? { if case .row(let row) = kind { row } else { nil } }
}

/// Stands in for a `@Model` class or an `NSManagedObject`. Subclass it, and mark each saved property `@Stored`.
/// A model belongs to the context that inserted or fetched it, and is not Sendable.
open class StoredModel {
  var row: Int?

  public required init() {}

  /// Temporary until the first save, and permanent from then on.
  public final var id: StoredID { StoredID(kind: row.map { .row($0) } ?? .temporary(ObjectIdentifier(self))) }

  /// In the order of their declarations, which is the order of a row's values.
  final lazy var columns: [any Column] = Mirror(reflecting: self).children.compactMap { $0.value as? any Column }
}

protocol Column: AnyObject {
  var isChanged: Bool { get set }
  var queue: ObjectIdentifier? { get set }
  var storedValue: any Sendable { get set }
}

/// A property of a model that is saved.
@propertyWrapper public final class Stored<Value: Sendable>: Column {
  private var value: Value
  var isChanged: Bool = false
  /// The queue that the model is confined to, if its context has one.
  var queue: ObjectIdentifier?

  public init(wrappedValue: Value) { value = wrappedValue }

  public var wrappedValue: Value {
    get {
      QueueContext.require(queue)
      return value
    }
    set {
      QueueContext.require(queue)
      value = newValue
      isChanged = true
    }
  }

  var storedValue: any Sendable {
    get { value }
    set { value = newValue as! Value }  // A row is only ever loaded into the class that saved it.
  }
}
