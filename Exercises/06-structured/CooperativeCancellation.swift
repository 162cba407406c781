// A document scanner recognises the text on each page, which takes a second or so of pure computing.
// Tap Cancel on page 2 of 300, and the phone stays hot for five minutes, while every other scan waits its turn.
// Goal: a cancelled scan stops at the next page, throws `CancellationError`, and saves nothing.

actor ScanArchive {
  /// The text of each page of each finished document.
  private(set) var documents: [String: [String]] = [:]
  private let recognize: @Sendable (String) -> String

  init(recognize: @escaping @Sendable (String) -> String) {
    self.recognize = recognize
  }

  func scan(_ pages: [String], as title: String) throws {
    // TODO: Stop promptly when the caller's task is cancelled.
    var text: [String] = []
    for page in pages {
      text.append(recognize(page))
    }
    documents[title] = text
  }
}
