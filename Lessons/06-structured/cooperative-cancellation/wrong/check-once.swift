// Checks before it starts, when the user has not cancelled yet.

actor ScanArchive {
  /// The text of each page of each finished document.
  private(set) var documents: [String: [String]] = [:]
  private let recognize: @Sendable (String) -> String

  init(recognize: @escaping @Sendable (String) -> String) {
    self.recognize = recognize
  }

  func scan(_ pages: [String], as title: String) throws {
    try Task.checkCancellation()
    var text: [String] = []
    for page in pages {
      text.append(recognize(page))
    }
    documents[title] = text
  }
}
