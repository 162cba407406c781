// Reads the flag, and throws the error itself.

actor ScanArchive {
  /// The text of each page of each finished document.
  private(set) var documents: [String: [String]] = [:]
  private let recognize: @Sendable (String) -> String

  init(recognize: @escaping @Sendable (String) -> String) {
    self.recognize = recognize
  }

  func scan(_ pages: [String], as title: String) throws {
    var text: [String] = []
    for page in pages where !Task.isCancelled {
      text.append(recognize(page))
    }
    guard !Task.isCancelled else { throw CancellationError() }
    documents[title] = text
  }
}
