// Leaves the loop early, and then saves what it has as if it were everything.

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
      if Task.isCancelled { break }
      text.append(recognize(page))
    }
    documents[title] = text
  }
}
