// Stays on the main actor and detaches each write, so an older list can overwrite a newer one.

import StandIns

@MainActor final class Inbox {
  private(set) var messages: [String]

  init(messages: [String]) {
    self.messages = messages
  }

  func remove(_ message: String) {
    messages.removeAll { $0 == message }
    Task.detached { [messages] in MailDisk.write(messages) }
  }
}

@MainActor final class Archive {
  private(set) var messages: [String] = []

  func add(_ message: String) {
    messages.append(message)
    Task.detached { [messages] in MailDisk.write(messages) }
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
