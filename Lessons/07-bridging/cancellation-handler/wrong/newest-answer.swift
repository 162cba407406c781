// Two answers come before the wait, and the buffer keeps the second.

import Synchronization

/// One request for approval. One task waits for it, once.
final class Approval: Sendable {
  private let answers = AsyncStream.makeStream(of: Bool.self, bufferingPolicy: .bufferingNewest(1))

  func wait() async throws -> Bool {
    for await answer in answers.stream { return answer }
    throw CancellationError()
  }

  func userAnswered(_ approved: Bool) {
    answers.continuation.yield(approved)
  }
}
