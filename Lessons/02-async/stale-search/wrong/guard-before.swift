// Asks whether the text is current before the await, when it always is.

final class CitySearch {
  private(set) var query: String = ""
  private(set) var results: [String] = []
  private let search: (String) async -> [String]

  init(search: @escaping (String) async -> [String]) {
    self.search = search
  }

  func queryChanged(to text: String) {
    query = text
    Task {
      guard text == query else { return }
      let found = await search(text)
      results = found
    }
  }
}
