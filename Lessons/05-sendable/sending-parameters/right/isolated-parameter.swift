// Runs the helper on the outbox, so the crossing is back in the function that made the draft.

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

func signAndSend(_ draft: MailDraft, through outbox: isolated Outbox) {
  draft.body += " Sent from my phone."
  outbox.enqueue(draft)
}

func shareHolidayVideo(through outbox: Outbox) async {
  let draft = MailDraft(body: "Look!")
  draft.attachments.append("holiday.mov")
  await signAndSend(draft, through: outbox)
}
