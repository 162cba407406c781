// Keeps whichever reply comes first, even when it is the older one.

final class CitySearch {
  private(set) var query: String = ""
  private(set) var results: [String] = []
  private let search: (String) async -> [String]
  private var isWaiting: Bool = false

  init(search: @escaping (String) async -> [String]) {
    self.search = search
  }

  func queryChanged(to text: String) {
    query = text
    isWaiting = true
    Task {
      let found = await search(text)
      guard isWaiting else { return }
      isWaiting = false
      results = found
    }
  }
}
