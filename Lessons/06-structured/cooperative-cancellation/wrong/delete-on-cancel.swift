// Tidies up by removing the title, which may hold an earlier scan.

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
      if Task.isCancelled {
        documents[title] = nil
        throw CancellationError()
      }
      text.append(recognize(page))
    }
    documents[title] = text
  }
}
