// A chat room's model listens for messages for as long as it exists, and cancels its listener in `deinit`.
// After a user has visited ten rooms, there are ten models in memory and ten open connections.
// Goal: when the screen lets go of the model, the model is freed and its connection closes.

import StandIns

final class ChatRoom {
  private(set) var messages: [String] = []
  private var listener: Task<Void, Never>?

  init(feed: LiveFeed) {
    let events = feed.events()
    // TODO: Listen without keeping the room alive.
    listener = Task {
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
