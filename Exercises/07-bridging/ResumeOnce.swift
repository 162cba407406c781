// A trading app asks for a price over a socket. The reply may come, or the connection may close first.
// Since the server began closing the connection after each reply, this has been the app's top crash.
// Goal: the first event decides the result, and a later one is ignored, even if it comes at the same moment.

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
    // TODO: Resume the task exactly once.
    socket.request(symbol) { cents in
      continuation.resume(returning: cents)
    } onClose: {
      continuation.resume(throwing: ConnectionClosed())
    }
  }
}
