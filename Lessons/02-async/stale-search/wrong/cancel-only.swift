// Cancels the older task, which carries on regardless because nothing in it looks.

final class CitySearch {
  private(set) var query: String = ""
  private(set) var results: [String] = []
  private let search: (String) async -> [String]
  private var pending: Task<Void, Never>?

  init(search: @escaping (String) async -> [String]) {
    self.search = search
  }

  func queryChanged(to text: String) {
    query = text
    pending?.cancel()
    pending = Task {
      let found = await search(text)
      results = found
    }
  }
}
