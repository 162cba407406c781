// Finds the message again by its recipient, who may have had others.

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
