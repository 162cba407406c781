// A cancellation replaces an answer that nobody has collected yet. When both come before the wait, either may win.

import Synchronization

/// One request for approval. One task waits for it, once.
final class Approval: Sendable {
  private struct State {
    var waiter: CheckedContinuation<Bool, any Error>?
    /// Set when the wait has been decided, in case that happens before there is a waiter.
    var outcome: Result<Bool, any Error>?
  }

  /// Each `withLock` is one indivisible step.
  private let state: Mutex<State> = Mutex(State())

  func wait() async throws -> Bool {
    try await withTaskCancellationHandler {
      try await withCheckedThrowingContinuation { continuation in
        let outcome = state.withLock { state in
          if state.outcome == nil { state.waiter = continuation }
          return state.outcome
        }
        if let outcome { continuation.resume(with: outcome) }
      }
    } onCancel: {
      let waiter = state.withLock { s in
        s.outcome = .failure(CancellationError())
        return s.waiter.take()
      }
      waiter?.resume(throwing: CancellationError())
    }
  }

  /// The watch's SDK calls this on its own thread.
  func userAnswered(_ approved: Bool) {
    let waiter = state.withLock { state in
      state.outcome = state.outcome ?? .success(approved)
      return state.waiter.take()
    }
    waiter?.resume(returning: approved)
  }
}
