// Ends the loop at any error, including a request that merely failed.

final class OrderTracker {
  private(set) var status: String = "ordered"
  private let fetchStatus: () async throws -> String

  init(fetchStatus: @escaping () async throws -> String) {
    self.fetchStatus = fetchStatus
  }

  /// Keeps `status` up to date until the order is delivered.
  func follow(every interval: Duration) async {
    while true {
      do {
        status = try await fetchStatus()
        if status == "delivered" { return }
        try await Task.sleep(for: interval)
      } catch {
        return
      }
    }
  }
}
