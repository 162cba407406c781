// A mail app builds a draft and gives it to the outbox, an actor. That compiled while it was all one
// function. Then the last two steps moved into a helper, and the same code became an error.
// Goal: keep the helper, and get the caller's own draft to the outbox, not a copy of it.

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

// TODO: Assure the compiler that no caller goes on using the draft.
func signAndSend(_ draft: MailDraft, through outbox: Outbox) async {
  draft.body += " Sent from my phone."
  await outbox.enqueue(draft)
}

func shareHolidayVideo(through outbox: Outbox) async {
  let draft = MailDraft(body: "Look!")
  draft.attachments.append("holiday.mov")
  await signAndSend(draft, through: outbox)
}
