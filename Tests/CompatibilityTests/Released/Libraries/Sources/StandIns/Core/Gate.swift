import Interleaving

/// Holds tasks until it is opened. A check uses one to force an order under both engines.
public final class Gate: Sendable {
  /// Nil once the gate is open.
  private let waiters: Shared<[CheckedContinuation<Void, Never>]?> = Shared([])

  public init() {}

  /// Returns once the gate is open. It ignores cancellation.
  @concurrent public func wait() async {
    await withCheckedContinuation { continuation in
      if waiters.change({ $0?.append(continuation) == nil }) { continuation.resume() }
    }
  }

  public func open() {
    for waiter in waiters.change({ $0.take() }) ?? [] { waiter.resume() }
  }
}
