// A mail app has an inbox, an archive, and a mailbox that moves messages between them. A move must
// be one step, so all three were put on the main actor. Each move writes to disk, and swiping stutters.
// Goal: get the writes off the main actor. A message is still always in exactly one folder.

import StandIns

// TODO: Keep these three types in one isolation, but not the main actor's.
@MainActor final class Inbox {
  private(set) var messages: [String]

  init(messages: [String]) {
    self.messages = messages
  }

  func remove(_ message: String) {
    messages.removeAll { $0 == message }
    MailDisk.write(messages)
  }
}

@MainActor final class Archive {
  private(set) var messages: [String] = []

  func add(_ message: String) {
    messages.append(message)
    MailDisk.write(messages)
  }
}

@MainActor final class Mailbox {
  private let inbox: Inbox
  private let archive = Archive()

  init(messages: [String]) {
    inbox = Inbox(messages: messages)
  }

  func moveToArchive(_ message: String) {
    guard inbox.messages.contains(message) else { return }
    archive.add(message)
    inbox.remove(message)
  }

  func counts() -> (inbox: Int, archive: Int) {
    (inbox.messages.count, archive.messages.count)
  }
}
