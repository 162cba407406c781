// The scan is cancelled on its last page. It saves the document and then throws.

actor ScanArchive {
  /// The text of each page of each finished document.
  private(set) var documents: [String: [String]] = [:]
  private let recognize: @Sendable (String) -> String

  init(recognize: @escaping @Sendable (String) -> String) {
    self.recognize = recognize
  }

  func scan(_ pages: [String], as title: String) throws {
    documents[title] = try pages.map { page in
      try Task.checkCancellation()
      return recognize(page)
    }
    try Task.checkCancellation()
  }
}
