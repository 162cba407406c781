// Keeps the error for the end, and sends later messages ahead of the one that failed.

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
      context.fetch(Mail.self).filter { !$0.isSent }.map { (id: $0.id, recipient: $0.recipient) }
    }
    var failure: (any Error)?
    for mail in unsent {
      do { _ = try await network.get("/send/\(mail.recipient)") } catch {
        failure = error
        continue
      }
      try await background.perform { context in
        context.model(Mail.self, for: mail.id)?.isSent = true
        try context.save()
      }
    }
    if let failure { throw failure }
  }
}
