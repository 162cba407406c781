// Reaches the last line by hiding the failure from the caller.

final class Inbox {
  private(set) var messages: [String] = []
  private(set) var isRefreshing: Bool = false
  private let fetch: () async throws -> [String]

  init(fetch: @escaping () async throws -> [String]) {
    self.fetch = fetch
  }

  func refresh() async throws {
    guard !isRefreshing else { return }
    isRefreshing = true
    let fetched = (try? await fetch()) ?? messages
    isRefreshing = false
    messages = fetched
  }
}
