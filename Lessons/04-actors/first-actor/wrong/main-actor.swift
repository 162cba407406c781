// Protects the index with the main actor. That is safe, but the screen now waits for the tokenizer.

import StandIns

@MainActor final class SearchIndex {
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
      await index.add(title, text: text)
    }
  }

  func search(for word: String) async -> [String] {
    await index.titles(containing: word)
  }
}
