// Gives each type an actor of its own. The move becomes three turns, with gaps between them.

import StandIns

actor Inbox {
  private(set) var messages: [String]

  init(messages: [String]) {
    self.messages = messages
  }

  func remove(_ message: String) {
    messages.removeAll { $0 == message }
    MailDisk.write(messages)
  }
}

actor Archive {
  private(set) var messages: [String] = []

  func add(_ message: String) {
    messages.append(message)
    MailDisk.write(messages)
  }
}

actor Mailbox {
  private let inbox: Inbox
  private let archive = Archive()

  init(messages: [String]) {
    inbox = Inbox(messages: messages)
  }

  func moveToArchive(_ message: String) async {
    guard await inbox.messages.contains(message) else { return }
    await archive.add(message)
    await inbox.remove(message)
  }

  func counts() async -> (inbox: Int, archive: Int) {
    await (inbox.messages.count, archive.messages.count)
  }
}
