// Counts as the user types, but not when sending empties the box.

final class Composer {
  private(set) var text: String = ""
  private(set) var remaining: Int = 40
  private(set) var sent: [String] = []

  func textChanged(to newText: String) {
    text = newText
    remaining = 40 - newText.count
  }

  func sendTapped() {
    guard remaining >= 0 else { return }
    sent.append(text)
    text = ""
  }

  @concurrent private func charactersLeft(after text: String) async -> Int {
    40 - text.count
  }
}
