// Does all the store work in one perform, before any message has gone.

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
    let recipients = try await background.perform { context in
      let unsent = context.fetch(Mail.self).filter { !$0.isSent }
      for mail in unsent { mail.isSent = true }
      try context.save()
      return unsent.map(\.recipient)
    }
    for recipient in recipients {
      _ = try await network.get("/send/\(recipient)")
    }
  }
}
