// Asks for the next unsent message each time round, so it also sends those that arrive meanwhile.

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
    while let mail = await background.perform({ context in
      context.fetch(Mail.self).first { !$0.isSent }.map { (id: $0.id, recipient: $0.recipient) }
    }) {
      _ = try await network.get("/send/\(mail.recipient)")
      try await background.perform { context in
        context.model(Mail.self, for: mail.id)?.isSent = true
        try context.save()
      }
    }
  }
}
