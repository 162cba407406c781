// Gives each request a number, and keeps only the reply to the highest.

final class CitySearch {
  private(set) var query: String = ""
  private(set) var results: [String] = []
  private let search: (String) async -> [String]
  private var latest: Int = 0

  init(search: @escaping (String) async -> [String]) {
    self.search = search
  }

  func queryChanged(to text: String) {
    query = text
    latest += 1
    let number = latest
    Task {
      let found = await search(text)
      if number == latest { results = found }
    }
  }
}
