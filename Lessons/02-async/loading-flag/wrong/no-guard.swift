// Lets the next pull through, and leaves the spinner turning until then.

final class Inbox {
  private(set) var messages: [String] = []
  private(set) var isRefreshing: Bool = false
  private let fetch: () async throws -> [String]

  init(fetch: @escaping () async throws -> [String]) {
    self.fetch = fetch
  }

  func refresh() async throws {
    isRefreshing = true
    let fetched = try await fetch()
    isRefreshing = false
    messages = fetched
  }
}
