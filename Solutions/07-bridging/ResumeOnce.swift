// Whoever takes the continuation out of the slot may resume it, and only one caller can.

import Synchronization

protocol QuoteSocket: Sendable {
  /// Either handler may be called, or both, in any order and on different threads.
  func request(_ symbol: String, onReply: @escaping @Sendable (Int) -> Void, onClose: @escaping @Sendable () -> Void)
}

struct ConnectionClosed: Error {}

/// Holds a value that several threads may use. Each method is one indivisible step. You need not change it.
final class Slot<Value: Sendable>: Sendable {
  private let stored: Mutex<Value?>

  init(_ value: Value) { stored = Mutex(value) }

  /// Returns the value, and leaves it there.
  func peek() -> Value? { stored.withLock { $0 } }

  /// Returns the value, and leaves the slot empty.
  @discardableResult func take() -> Value? { stored.withLock { $0.take() } }
}

func price(of symbol: String, from socket: some QuoteSocket) async throws -> Int {
  try await withCheckedThrowingContinuation { continuation in
    let pending = Slot(continuation)
    socket.request(symbol) { cents in
      // Looking and emptying are one step, so the other handler cannot come between them.
      pending.take()?.resume(returning: cents)
    } onClose: {
      pending.take()?.resume(throwing: ConnectionClosed())
    }
  }
}
