// A box for writing short posts counts the characters that are left, "in the background, for speed".
// The count lags behind the typing. Paste a long text and tap Send quickly, and it goes out over the limit.
// Goal: the count always matches the text.

final class Composer {
  private(set) var text: String = ""
  private(set) var remaining: Int = 40
  private(set) var sent: [String] = []

  func textChanged(to newText: String) {
    text = newText
    // TODO: Leave no moment at which `remaining` is out of date.
    Task {
      remaining = await charactersLeft(after: newText)
    }
  }

  func sendTapped() {
    guard remaining >= 0 else { return }
    sent.append(text)
    textChanged(to: "")
  }

  @concurrent private func charactersLeft(after text: String) async -> Int {
    40 - text.count
  }
}
