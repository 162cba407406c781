// Captures self weakly, and makes it strong again for the whole loop.

import StandIns

final class ChatRoom {
  private(set) var messages: [String] = []
  private var listener: Task<Void, Never>?

  init(feed: LiveFeed) {
    let events = feed.events()
    listener = Task { [weak self] in
      guard let self else { return }
      for await message in events {
        receive(message)
      }
    }
  }

  deinit {
    listener?.cancel()
  }

  private func receive(_ message: String) {
    messages.append(message)
  }
}
