// Captures self weakly, and then calls a method that holds it for the whole loop.

import StandIns

final class ChatRoom {
  private(set) var messages: [String] = []
  private var listener: Task<Void, Never>?

  init(feed: LiveFeed) {
    let events = feed.events()
    listener = Task { [weak self] in await self?.listen(to: events) }
  }

  private func listen(to events: AsyncStream<String>) async {
    for await message in events {
      receive(message)
    }
  }

  deinit {
    listener?.cancel()
  }

  private func receive(_ message: String) {
    messages.append(message)
  }
}
