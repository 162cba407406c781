// Types on the same global actor call each other synchronously, so a move is still one turn.

import StandIns

// It has no state of its own. It is there to be an isolation that other declarations can name.
@globalActor actor MailActor {
  static let shared = MailActor()
}

@MailActor final class Inbox {
  private(set) var messages: [String]

  init(messages: [String]) {
    self.messages = messages
  }

  func remove(_ message: String) {
    messages.removeAll { $0 == message }
    MailDisk.write(messages)
  }
}

@MailActor final class Archive {
  private(set) var messages: [String] = []

  func add(_ message: String) {
    messages.append(message)
    MailDisk.write(messages)
  }
}

@MailActor final class Mailbox {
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
