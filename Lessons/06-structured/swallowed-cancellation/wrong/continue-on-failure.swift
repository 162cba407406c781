// Stops on cancellation, but goes round again without sleeping when a request fails.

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
      guard let latest = try? await fetchStatus() else { continue }
      status = latest
      if status == "delivered" { return }
      try? await Task.sleep(for: interval)
    }
  }
}
