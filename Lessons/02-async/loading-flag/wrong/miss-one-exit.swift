// Lowers the flag at each exit by hand, and misses the one for cancellation.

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
    let fetched: [String]
    do { fetched = try await fetch() } catch is CancellationError { return } catch {
      isRefreshing = false
      throw error
    }
    isRefreshing = false
    messages = fetched
  }
}
