// The task holds a separate object with the messages, and never refers to the room.

import StandIns

final class ChatRoom {
  private final class Transcript {
    var messages: [String] = []
  }

  var messages: [String] { transcript.messages }
  private let transcript: Transcript = Transcript()
  private var listener: Task<Void, Never>?

  init(feed: LiveFeed) {
    let events = feed.events()
    listener = Task { [transcript] in
      for await message in events {
        transcript.messages.append(message)
      }
    }
  }

  deinit {
    listener?.cancel()
  }
}
