// The compiler checks one function at a time, so a hand-over between functions has to be in the signature.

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

// Each caller must now give the draft up, which leaves this function free to pass it on.
func signAndSend(_ draft: sending MailDraft, through outbox: Outbox) async {
  draft.body += " Sent from my phone."
  await outbox.enqueue(draft)
}

func shareHolidayVideo(through outbox: Outbox) async {
  let draft = MailDraft(body: "Look!")
  draft.attachments.append("holiday.mov")
  await signAndSend(draft, through: outbox)
}
