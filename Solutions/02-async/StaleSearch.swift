// Replies come back in any order, so each one has to ask whether it is still wanted.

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
      let found = await search(text)
      // The user may have typed during the await. The test and the write share a turn, so the answer holds.
      guard text == query else { return }
      results = found
    }
  }
}
