// The task no longer owns the room, so the room can go. Its deinit then cancels the task, which closes the stream.

import StandIns

final class ChatRoom {
  private(set) var messages: [String] = []
  private var listener: Task<Void, Never>?

  init(feed: LiveFeed) {
    let events = feed.events()
    listener = Task { [weak self] in
      for await message in events {
        // The room is held for this call only, and not while the loop waits.
        self?.receive(message)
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
