// A travel app searches for cities as the user types.
// The user types "par" and then "paris". Paris appears, and a moment later Parma replaces it.
// Goal: end with the results for the newest text, and show them as soon as they arrive.

final class CitySearch {
  private(set) var query: String = ""
  private(set) var results: [String] = []
  private let search: (String) async -> [String]

  init(search: @escaping (String) async -> [String]) {
    self.search = search
  }

  func queryChanged(to text: String) {
    query = text
    // TODO: Never let an old reply replace a newer one.
    Task {
      let found = await search(text)
      results = found
    }
  }
}
