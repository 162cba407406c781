// Suspends between pages, in the belief that an await notices cancellation.

actor ScanArchive {
  /// The text of each page of each finished document.
  private(set) var documents: [String: [String]] = [:]
  private let recognize: @Sendable (String) -> String

  init(recognize: @escaping @Sendable (String) -> String) {
    self.recognize = recognize
  }

  func scan(_ pages: [String], as title: String) async throws {
    var text: [String] = []
    for page in pages {
      await Task.yield()
      text.append(recognize(page))
    }
    documents[title] = text
  }
}
