// An actor is a reference type that lets one task at a time touch its state, so any task may hold it.

import StandIns

actor SearchIndex {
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
      // The task hops to the index, and waits its turn if the index is busy.
      await index.add(title, text: text)
    }
  }

  func search(for word: String) async -> [String] {
    await index.titles(containing: word)
  }
}
