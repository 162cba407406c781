// Counting a few characters takes less time than handing the job to another thread.

final class Composer {
  private(set) var text: String = ""
  private(set) var remaining: Int = 40
  private(set) var sent: [String] = []

  func textChanged(to newText: String) {
    text = newText
    // The text and the count change together, so no tap can come between them.
    remaining = charactersLeft(after: newText)
  }

  func sendTapped() {
    guard remaining >= 0 else { return }
    sent.append(text)
    textChanged(to: "")
  }

  private func charactersLeft(after text: String) -> Int {
    40 - text.count
  }
}
