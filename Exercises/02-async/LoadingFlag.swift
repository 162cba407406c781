// An inbox shows a spinner while it refreshes, and ignores a second pull until the first has ended.
// After one refresh in a tunnel, the spinner never stops, and pulling does nothing until the app is restarted.
// Goal: `isRefreshing` is true exactly while a fetch is in progress. Errors still reach the caller.

final class Inbox {
  private(set) var messages: [String] = []
  private(set) var isRefreshing: Bool = false
  private let fetch: () async throws -> [String]

  init(fetch: @escaping () async throws -> [String]) {
    self.fetch = fetch
  }

  func refresh() async throws {
    guard !isRefreshing else { return }
    // TODO: Lower the flag however this refresh ends.
    isRefreshing = true
    let fetched = try await fetch()
    isRefreshing = false
    messages = fetched
  }
}
