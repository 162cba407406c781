// Avoids the crossing by moving the search to the main actor.

import StandIns

struct SearchState {
  let rows: [RichText]
}

@MainActor final class RecipeSearch {
  private let titles = ["leek soup", "apple pie", "pea soup"]
  private var recent: [String: SearchState] = [:]

  func state(for word: String) -> SearchState {
    if let state = recent[word] { return state }
    let matches = titles.filter { NoteTokenizer.words(in: $0).contains(word) }
    let rows = matches.map { title in
      let text = RichText(title)
      text.embolden(word)
      return text
    }
    let state = SearchState(rows: rows)
    recent[word] = state
    return state
  }
}

@MainActor final class ResultsView {
  private(set) var labels: [RichText] = []
  private let search = RecipeSearch()

  func showResults(for word: String) async {
    let state = search.state(for: word)
    labels = state.rows
  }
}
