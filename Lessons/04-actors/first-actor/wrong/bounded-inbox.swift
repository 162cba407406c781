// An import saves 200 notes in a row, and the stream drops the oldest.

import StandIns
import Synchronization

actor SearchIndex {
  private var titlesByWord: [String: Set<String>] = [:]

  func add(_ title: String, text: String) {
    for word in NoteTokenizer.words(in: text) { titlesByWord[word, default: []].insert(title) }
  }

  func titles(containing word: String) -> [String] { titlesByWord[word, default: []].sorted() }
}

final class Notebook: Sendable {
  private let index = SearchIndex()
  private let inbox: AsyncStream<(String, String)>.Continuation

  init() {
    let (notes, inbox) = AsyncStream.makeStream(of: (String, String).self, bufferingPolicy: .bufferingNewest(100))
    self.inbox = inbox
    Task { [index] in for await (title, text) in notes { await index.add(title, text: text) } }
  }

  deinit { inbox.finish() }

  func save(_ title: String, text: String) { inbox.yield((title, text)) }

  func search(for word: String) async -> [String] { await index.titles(containing: word) }
}
