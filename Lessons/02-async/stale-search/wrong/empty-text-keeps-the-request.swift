// Type par, then clear the field. The early return does not cancel the search, so its reply fills the list under an
// empty field.

final class CitySearch {
  private(set) var query: String = ""
  private(set) var results: [String] = []
  private var searching: Task<Void, Never>?
  private let search: (String) async -> [String]

  init(search: @escaping (String) async -> [String]) {
    self.search = search
  }

  func queryChanged(to text: String) {
    query = text
    guard !text.isEmpty else {
      results = []
      return
    }
    searching?.cancel()
    searching = Task {
      let found = await search(text)
      guard !Task.isCancelled else { return }
      results = found
    }
  }
}
