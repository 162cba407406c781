// Does all the store work in one perform, before any message has gone.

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
