import Interleaving
import Testing

@Test("a post over the limit is never sent", .slowMachine)
func refusesALongPost() async {
  let composer = Composer()
  composer.textChanged(to: String(repeating: "a", count: 41))
  composer.sendTapped()
  await quiesce()
  let postsSent = composer.sent.count
  #expect(postsSent == 0, "Send was tapped straight after a paste that went over the limit.")
}

@Test("the count always matches the text", .slowMachine)
func countMatchesText() {
  let composer = Composer()
  composer.textChanged(to: "Hello")
  let remaining = composer.remaining
  #expect(remaining == 35, "Five of the 40 characters are used as soon as the text changes.")
  composer.textChanged(to: "Café")
  let afterEditing = composer.remaining
  #expect(afterEditing == 36, "The new text replaces the old one, and has four characters.")
}

@Test("a post that fits is sent", .slowMachine)
func sendsWhatFits() async {
  let composer = Composer()
  let post = String(repeating: "a", count: 40)
  composer.textChanged(to: post)
  composer.sendTapped()
  await quiesce()
  let sent = composer.sent
  #expect(sent == [post], "Exactly 40 characters is within the limit.")
  let remaining = composer.remaining
  #expect(remaining == 40, "Sending empties the box, and the count must follow.")
}

@Test("the count is right after any run of edits and sends", .slowMachine)
func survivesAnyRun() async {
  await Scenario.check(size: 3) { scenario in
    let composer = Composer()
    var (text, sent): (String, [String]) = ("", [])
    scenario.event("the text becomes _ characters long", .values(40, 41, 0)) { length in
      text = String(repeating: "👩‍🚀", count: length)
      composer.textChanged(to: text)
      #expect(composer.remaining == 40 - length, "The count is right as soon as the text has changed.")
    }
    scenario.event("the user taps Send", when: { !text.isEmpty }) {
      composer.sendTapped()
      if text.count <= 40 { (sent, text) = (sent + [text], "") }
    }
    scenario.invariant {
      #expect(composer.remaining == 40 - text.count, "The count still matches the text.")
      #expect(composer.text == text && composer.sent == sent, "What fits is sent and cleared, and the rest stays.")
    }
  }
}
