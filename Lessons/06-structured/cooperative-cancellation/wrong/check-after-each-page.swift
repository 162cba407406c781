// Looks after each page, so a scan that is already cancelled still reads one.

actor ScanArchive {
  /// The text of each page of each finished document.
  private(set) var documents: [String: [String]] = [:]
  private let recognize: @Sendable (String) -> String

  init(recognize: @escaping @Sendable (String) -> String) {
    self.recognize = recognize
  }

  func scan(_ pages: [String], as title: String) throws {
    var text: [String] = []
    for page in pages {
      text.append(recognize(page))
      try Task.checkCancellation()
    }
    documents[title] = text
  }
}
