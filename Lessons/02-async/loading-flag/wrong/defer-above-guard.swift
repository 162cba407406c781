// Lowers the flag on every exit, including that of a call that the guard turned away.

final class Inbox {
  private(set) var messages: [String] = []
  private(set) var isRefreshing: Bool = false
  private let fetch: () async throws -> [String]

  init(fetch: @escaping () async throws -> [String]) {
    self.fetch = fetch
  }

  func refresh() async throws {
    defer { isRefreshing = false }
    guard !isRefreshing else { return }
    isRefreshing = true
    let fetched = try await fetch()
    messages = fetched
  }
}
