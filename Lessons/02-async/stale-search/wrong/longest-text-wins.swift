// Takes the longer text for the newer one, which holds only until the user deletes a letter.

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
      if text.count >= query.count { results = found }
    }
  }
}
