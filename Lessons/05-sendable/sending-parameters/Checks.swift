import Interleaving
import Testing

extension Outbox {
  fileprivate var contents: [String] { drafts.map { ([$0.body] + $0.attachments).joined(separator: " + ") } }
  fileprivate var identities: [ObjectIdentifier] { drafts.map { ObjectIdentifier($0) } }
}

@Test("the outbox gets the caller's own draft", .slowMachine)
func handsOverTheSameDraft() async {
  let outbox = Outbox()
  let draft = MailDraft(body: "Hello.")
  let identity = ObjectIdentifier(draft)
  await signAndSend(draft, through: outbox)
  let isTheSameDraft = await outbox.identities == [identity]
  #expect(isTheSameDraft, "The outbox needs the object that the caller made, not a copy.")
}

@Test("the mail goes out signed, with its attachment", .slowMachine)
func keepsTheAttachment() async {
  let outbox = Outbox()
  await shareHolidayVideo(through: outbox)
  let queued = await outbox.contents
  #expect(queued == ["Look! Sent from my phone. + holiday.mov"], "The body, signature and attachment must all arrive.")
}

@Test("every draft is queued and signed, once", .slowMachine)
func queuesEveryDraft() async {
  let outbox = Outbox()
  for body in ["Hi.", "Hi.", ""] { await signAndSend(MailDraft(body: body), through: outbox) }
  let queued = await outbox.contents
  #expect(queued == ["Hi.", "Hi.", ""].map { $0 + " Sent from my phone." }, "Each call adds one signed draft.")
}
