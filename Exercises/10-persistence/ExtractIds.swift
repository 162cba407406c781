// A mail app's outbox finds unsent messages in a background context, sends each, and marks it as sent.
// It compiles cleanly. With Core Data's concurrency debugging on, it traps at the first message.
// Goal: touch models only inside `perform`, and record each message as soon as it has gone.

import StandIns
import Synchronization

final class Mail: StoredModel {
  @Stored var recipient: String = ""
  @Stored var isSent: Bool = false
}

/// Lets one flush run at a time. Two would find the same unsent message, and both would send it.
final class FlushTurn: Sendable {
  private let isTaken = Mutex(false)

  func take() -> Bool { isTaken.withLock { !exchange(&$0, with: true) } }
  func end() { isTaken.withLock { $0 = false } }
}

struct Outbox {
  private let turn = FlushTurn()
  private let background: QueueContext
  private let network: Network

  init(container: StoreContainer, network: Network) {
    background = QueueContext(container)
    self.network = network
  }

  /// Sends the unsent messages, oldest first, and stops at the first that fails.
  func flush() async throws {
    guard turn.take() else { return }
    defer { turn.end() }
    // TODO: Keep the models on their context's queue.
    let unsent = await background.perform { context in
      context.fetch(Mail.self).filter { !$0.isSent }
    }
    for mail in unsent {
      _ = try await network.get("/send/\(mail.recipient)")
      mail.isSent = true
      try await background.perform { context in
        try context.save()
      }
    }
  }
}
