// Works the count out from the text, so there is nothing to keep in step.

final class Composer {
  private(set) var text: String = ""
  var remaining: Int { 40 - text.count }
  private(set) var sent: [String] = []

  func textChanged(to newText: String) {
    text = newText
  }

  func sendTapped() {
    guard remaining >= 0 else { return }
    sent.append(text)
    textChanged(to: "")
  }
}
