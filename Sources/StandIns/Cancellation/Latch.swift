import Interleaving

/// Like `Gate`, but a waiting task throws when it is cancelled.
final class Latch: Sendable {
  private final class Ticket: Sendable {}

  private struct State {
    var isOpen: Bool = false
    var passed: Int = 0
    var waiters: [(ticket: Ticket, continuation: CheckedContinuation<Void, any Error>)] = []
    /// Waiters that were cancelled before they had joined the queue.
    var withdrawn: [Ticket] = []
  }

  private let state: Shared<State> = Shared(State())

  var waiting: Int { state.value.waiters.count }
  var passed: Int { state.value.passed }

  @concurrent func wait() async throws {
    let ticket = Ticket()
    try await withTaskCancellationHandler {
      try await withCheckedThrowingContinuation { continuation in
        let result = state.change { state -> Result<Void, any Error>? in
          if state.withdrawn.contains(where: { $0 === ticket }) { return .failure(CancellationError()) }
          if state.isOpen {
            state.passed += 1
            return .success(())
          }
          state.waiters.append((ticket, continuation))
          return nil
        }
        if let result { continuation.resume(with: result) }
      }
    } onCancel: {
      let continuation = state.change { state in
        state.withdrawn.append(ticket)
        return state.waiters.firstIndex { $0.ticket === ticket }.map { state.waiters.remove(at: $0).continuation }
      }
      continuation?.resume(throwing: CancellationError())
    }
  }

  func open() {
    let waiters = state.change { state in
      state.isOpen = true
      state.passed += state.waiters.count
      defer { state.waiters = [] }
      return state.waiters
    }
    for waiter in waiters { waiter.continuation.resume() }
  }
}
