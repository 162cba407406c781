// The actor says what was found, in plain values. The objects that draw it are made where they are used.

import StandIns

struct SearchState {
  let titles: [String]
  let highlight: String
}

actor RecipeSearch {
  private let titles = ["leek soup", "apple pie", "pea soup"]
  private var recent: [String: SearchState] = [:]

  func state(for word: String) -> SearchState {
    if let state = recent[word] { return state }
    let matches = titles.filter { NoteTokenizer.words(in: $0).contains(word) }
    let state = SearchState(titles: matches, highlight: word)
    recent[word] = state
    return state
  }
}

@MainActor final class ResultsView {
  private(set) var labels: [RichText] = []
  private let search = RecipeSearch()

  func showResults(for word: String) async {
    let state = await search.state(for: word)
    // These never leave the main actor, so they have no need to be Sendable.
    labels = state.titles.map { title in
      let text = RichText(title)
      text.embolden(state.highlight)
      return text
    }
  }
}
