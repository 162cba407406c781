// A `try await` is a way out of the function, so clean-up that comes after it may never run.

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
    // Below the guard, so that only the call that raised the flag lowers it.
    defer { isRefreshing = false }
    messages = try await fetch()
  }
}
