// One scan is cancelled. The handler's flag belongs to the archive and stays up, so every later scan throws although
// nobody cancelled it.

import Synchronization

actor ScanArchive {
  private let isCancelled = Mutex(false)
  /// The text of each page of each finished document.
  private(set) var documents: [String: [String]] = [:]
  private let recognize: @Sendable (String) -> String

  init(recognize: @escaping @Sendable (String) -> String) {
    self.recognize = recognize
  }

  func scan(_ pages: [String], as title: String) async throws {
    try await withTaskCancellationHandler {
      var text: [String] = []
      for page in pages {
        if isCancelled.withLock({ $0 }) { throw CancellationError() }
        text.append(recognize(page))
      }
      documents[title] = text
    } onCancel: {
      isCancelled.withLock { $0 = true }
    }
  }
}
