// Makes the flag the loop's condition, after which ignoring the sleep's error is harmless.

final class OrderTracker {
  private(set) var status: String = "ordered"
  private let fetchStatus: () async throws -> String

  init(fetchStatus: @escaping () async throws -> String) {
    self.fetchStatus = fetchStatus
  }

  /// Keeps `status` up to date until the order is delivered.
  func follow(every interval: Duration) async {
    while !Task.isCancelled {
      // A tunnel or a lift is no reason to give up: the next request may work.
      if let latest = try? await fetchStatus() { status = latest }
      if status == "delivered" { return }
      try? await Task.sleep(for: interval)
    }
  }
}
