/// Stands in for a private-queue `NSManagedObjectContext`, run with `-com.apple.CoreData.ConcurrencyDebug 1`:
/// using its context or its models outside `perform` is a trap.
public final class QueueContext: Sendable {
  /// Core Data lets anything out of `perform`, Sendable or not. This is that hole, which `require` guards at run time.
  private struct Unchecked<Value>: @unchecked Sendable {
    let value: Value
  }

  private actor Queue {
    private let container: StoreContainer
    private lazy var context: StoreContext = StoreContext(container, role: .confined(to: ObjectIdentifier(self)))

    init(_ container: StoreContainer) { self.container = container }

    func run<Result>(_ body: @Sendable (StoreContext) throws -> Result) rethrows -> Unchecked<Result> {
      try QueueContext.$current.withValue(ObjectIdentifier(self)) { Unchecked(value: try body(context)) }
    }
  }

  @TaskLocal private static var current: ObjectIdentifier?

  private let queue: Queue

  public init(_ container: StoreContainer) { queue = Queue(container) }

  /// Runs `body` on the context's queue, one call at a time.
  public nonisolated(nonsending) func perform<Result>(
    _ body: @Sendable (StoreContext) throws -> Result
  ) async rethrows -> Result {
    try await queue.run(body).value
  }

  static func require(_ queue: ObjectIdentifier?) {
    guard let queue, queue != current else { return }
    fatalError("Multithreading violation: a model or its context was used outside that context's perform.")
  }
}
