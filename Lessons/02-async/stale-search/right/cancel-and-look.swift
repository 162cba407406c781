// Debounces, cancels the older task, and looks at the flag after the reply.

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
      do { try await Task.sleep(for: .milliseconds(30)) } catch { return }
      let found = await search(text)
      guard !Task.isCancelled else { return }
      results = found
    }
  }
}
