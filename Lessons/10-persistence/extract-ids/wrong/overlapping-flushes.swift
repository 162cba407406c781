// Lets flushes overlap. Both find the same unsent message, and both send it.

import StandIns

final class Mail: StoredModel {
  @Stored var recipient: String = ""
  @Stored var isSent: Bool = false
}

struct Outbox {
  private let background: QueueContext
  private let network: Network

  init(container: StoreContainer, network: Network) {
    background = QueueContext(container)
    self.network = network
  }

  /// Sends the unsent messages, oldest first, and stops at the first that fails.
  func flush() async throws {
    let unsent = await background.perform { context in
      context.fetch(Mail.self).filter { !$0.isSent }.map { (id: $0.id, recipient: $0.recipient) }
    }
    for mail in unsent {
      _ = try await network.get("/send/\(mail.recipient)")
      try await background.perform { context in
        // The user may have deleted the message during the request, so the lookup can come back empty.
        context.model(Mail.self, for: mail.id)?.isSent = true
        try context.save()
      }
    }
  }
}
