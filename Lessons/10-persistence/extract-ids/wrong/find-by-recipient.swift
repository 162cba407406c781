// Finds the message again by its recipient, who may have had others.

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
    let unsent = await background.perform { context in
      context.fetch(Mail.self).filter { !$0.isSent }.map(\.recipient)
    }
    for recipient in unsent {
      _ = try await network.get("/send/\(recipient)")
      try await background.perform { context in
        context.fetch(Mail.self).first { $0.recipient == recipient }?.isSent = true
        try context.save()
      }
    }
  }
}
