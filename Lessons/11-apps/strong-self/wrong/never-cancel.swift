// Frees the room, but leaves its task waiting.

import StandIns

final class ChatRoom {
  private(set) var messages: [String] = []
  private var listener: Task<Void, Never>?

  init(feed: LiveFeed) {
    let events = feed.events()
    listener = Task { [weak self] in
      for await message in events {
        self?.receive(message)
      }
    }
  }

  private func receive(_ message: String) {
    messages.append(message)
  }
}
