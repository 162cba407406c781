// Counts on the main actor, but still in a task, which runs after the method has returned.

final class Composer {
  private(set) var text: String = ""
  private(set) var remaining: Int = 40
  private(set) var sent: [String] = []

  func textChanged(to newText: String) {
    text = newText
    Task {
      remaining = charactersLeft(after: newText)
    }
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
