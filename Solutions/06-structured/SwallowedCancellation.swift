// A sleep throws only to say that the task was cancelled, so its error has to end the loop.

final class OrderTracker {
  private(set) var status: String = "ordered"
  private let fetchStatus: () async throws -> String

  init(fetchStatus: @escaping () async throws -> String) {
    self.fetchStatus = fetchStatus
  }

  /// Keeps `status` up to date until the order is delivered.
  func follow(every interval: Duration) async {
    while true {
      // A tunnel or a lift is no reason to give up: the next request may work.
      if let latest = try? await fetchStatus() { status = latest }
      if status == "delivered" { return }
      do {
        try await Task.sleep(for: interval)
      } catch {
        return  // Every later sleep in this task would throw at once too.
      }
    }
  }
}
