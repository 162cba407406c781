// Sends a new draft, which nobody else can have. It is not the one that the caller made.

/// Owns its attachments, which can be very large.
final class MailDraft {
  var body: String
  var attachments: [String] = []

  init(body: String) {
    self.body = body
  }
}

actor Outbox {
  private(set) var drafts: [MailDraft] = []

  func enqueue(_ draft: MailDraft) {
    drafts.append(draft)
  }
}

func signAndSend(_ draft: MailDraft, through outbox: Outbox) async {
  draft.body += " Sent from my phone."
  await outbox.enqueue(MailDraft(body: draft.body))
}

func shareHolidayVideo(through outbox: Outbox) async {
  let draft = MailDraft(body: "Look!")
  draft.attachments.append("holiday.mov")
  await signAndSend(draft, through: outbox)
}
