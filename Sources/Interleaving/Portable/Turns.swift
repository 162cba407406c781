import Synchronization

/// Lets tasks through one at a time, in the order they came.
final class Turns: Sendable {
  /// Nil while it is nobody's turn.
  private let waiters: Mutex<[CheckedContinuation<Void, Never>]?> = Mutex(nil)

  func take() async {
    await withCheckedContinuation { waiter in
      let isFree = waiters.withLock { waiters in
        defer { waiters = waiters.map { $0 + [waiter] } ?? [] }
        return waiters == nil
      }
      if isFree { waiter.resume() }
    }
  }

  func pass() {
    let next = waiters.withLock { waiters in
      defer { waiters = waiters?.isEmpty == false ? Array(waiters!.dropFirst()) : nil }
      return waiters?.first
    }
    next?.resume()
  }
}
