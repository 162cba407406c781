// Cancellation only sets a flag on the task, so long work has to look at it.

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
      // The method runs in its caller's task. Throwing here also skips the save below.
      try Task.checkCancellation()
      text.append(recognize(page))
    }
    documents[title] = text
  }
}
