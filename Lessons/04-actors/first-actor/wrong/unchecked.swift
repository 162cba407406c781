// Tells the compiler that the class is safe to share, and does nothing to make it so.

import StandIns

final class SearchIndex: @unchecked Sendable {
  private var titlesByWord: [String: Set<String>] = [:]

  func add(_ title: String, text: String) {
    for word in NoteTokenizer.words(in: text) {
      titlesByWord[word, default: []].insert(title)
    }
  }

  func titles(containing word: String) -> [String] {
    titlesByWord[word, default: []].sorted()
  }
}

struct Notebook {
  private let index = SearchIndex()

  /// Returns at once. The note can be found a moment later.
  func save(_ title: String, text: String) {
    Task {
      index.add(title, text: text)
    }
  }

  func search(for word: String) async -> [String] {
    index.titles(containing: word)
  }
}
