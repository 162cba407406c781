// Protects Send, and leaves the count on screen lagging.

final class Composer {
  private(set) var text: String = ""
  private(set) var remaining: Int = 40
  private(set) var sent: [String] = []

  func textChanged(to newText: String) {
    text = newText
    Task {
      remaining = await charactersLeft(after: newText)
    }
  }

  func sendTapped() {
    guard text.count <= 40 else { return }
    sent.append(text)
    textChanged(to: "")
  }

  @concurrent private func charactersLeft(after text: String) async -> Int {
    40 - text.count
  }
}
