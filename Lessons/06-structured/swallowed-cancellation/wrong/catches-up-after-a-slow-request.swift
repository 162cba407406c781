// One request takes three intervals. The next ones go back to back to catch up.

final class OrderTracker {
  private(set) var status: String = "ordered"
  private let fetchStatus: () async throws -> String

  init(fetchStatus: @escaping () async throws -> String) {
    self.fetchStatus = fetchStatus
  }

  /// Keeps `status` up to date until the order is delivered.
  func follow(every interval: Duration) async throws {
    var next = ContinuousClock.now
    while true {
      if let latest = try? await fetchStatus() { status = latest }
      if status == "delivered" { return }
      next += interval
      try await Task.sleep(until: next, clock: .continuous)
      try Task.checkCancellation()
    }
  }
}
