// A sign-in screen waits for the user to approve a prompt on their watch. Leaving the screen cancels the wait.
// That nearly always works. Leave quickly enough, though, and the task hangs for ever and the screen is never freed.
// Goal: a cancelled wait throws `CancellationError`, whenever the cancellation comes.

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
      // TODO: Make a cancellation count, however early it is.
      let waiter = state.withLock { $0.waiter.take() }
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
