// Asks for the task to run sooner. Sooner is still later.

final class Composer {
  private(set) var text: String = ""
  private(set) var remaining: Int = 40
  private(set) var sent: [String] = []

  func textChanged(to newText: String) {
    text = newText
    Task(priority: .high) {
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
