// Two unsent messages go to Ana. The table keeps one identifier for each recipient, so both are sent and only one is
// marked.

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
    let (recipients, ids) = await background.perform { context in
      let unsent = context.fetch(Mail.self).filter { !$0.isSent }
      return (unsent.map(\.recipient), Dictionary(unsent.map { ($0.recipient, $0.id) }) { first, _ in first })
    }
    for recipient in recipients {
      _ = try await network.get("/send/\(recipient)")
      try await background.perform { context in
        if let id = ids[recipient] { context.model(Mail.self, for: id)?.isSent = true }
        try context.save()
      }
    }
  }
}
