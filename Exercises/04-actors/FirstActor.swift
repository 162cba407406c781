// A notes app keeps a search index in memory. Saving a note updates the index in a task, so that
// the editor need not wait, and searches read it from other tasks. The compiler refuses to share it.
// Goal: one index that any task can use safely, and that does its work off the main actor.

import StandIns

// TODO: Make the index safe to share between tasks.
final class SearchIndex {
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
