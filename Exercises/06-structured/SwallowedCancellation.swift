// A food delivery screen asks for the order's status every few seconds, and its task is cancelled when it closes.
// The server team reports that some phones send thousands of requests a second, all from users who left that screen.
// Goal: stop polling on cancellation, and still ride out a request that fails.

final class OrderTracker {
  private(set) var status: String = "ordered"
  private let fetchStatus: () async throws -> String

  init(fetchStatus: @escaping () async throws -> String) {
    self.fetchStatus = fetchStatus
  }

  /// Keeps `status` up to date until the order is delivered.
  func follow(every interval: Duration) async {
    // TODO: End the loop when the task is cancelled.
    while true {
      // A tunnel or a lift is no reason to give up: the next request may work.
      if let latest = try? await fetchStatus() { status = latest }
      if status == "delivered" { return }
      try? await Task.sleep(for: interval)
    }
  }
}
