import Interleaving
import Testing

@Test("a post over the limit is never sent", .everySchedule)
func refusesALongPost() async {
  let composer = Composer()
  composer.textChanged(to: String(repeating: "a", count: 41))
  composer.sendTapped()
  await settle()
  let postsSent = composer.sent.count
  #expect(postsSent == 0, "Send was tapped straight after a paste that went over the limit.")
}

@Test("the count always matches the text", .everySchedule)
func countMatchesText() {
  let composer = Composer()
  composer.textChanged(to: "Hello")
  let remaining = composer.remaining
  #expect(remaining == 35, "Five of the 40 characters are used as soon as the text changes.")
  composer.textChanged(to: "Café")
  let afterEditing = composer.remaining
  #expect(afterEditing == 36, "The new text replaces the old one, and has four characters.")
}

@Test("a post that fits is sent", .everySchedule)
func sendsWhatFits() async {
  let composer = Composer()
  let post = String(repeating: "a", count: 40)
  composer.textChanged(to: post)
  composer.sendTapped()
  await settle()
  let sent = composer.sent
  #expect(sent == [post], "Exactly 40 characters is within the limit.")
  let remaining = composer.remaining
  #expect(remaining == 40, "Sending empties the box, and the count must follow.")
}
