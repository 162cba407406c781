// The screen closes and reopens at once. The handler's hop cancels the new loop, and the old one polls on.

final class OrderTracker {
  private(set) var status: String = "ordered"
  private let fetchStatus: () async throws -> String

  init(fetchStatus: @escaping () async throws -> String) {
    self.fetchStatus = fetchStatus
  }

  /// Keeps `status` up to date until the order is delivered.
  private var polling: Task<Void, Never>?

  func follow(every interval: Duration) async {
    let task = Task {
      while true {
        if let latest = try? await fetchStatus() { status = latest }
        if status == "delivered" { return }
        do { try await Task.sleep(for: interval) } catch { return }
      }
    }
    polling = task
    await withTaskCancellationHandler {
      await task.value
    } onCancel: {
      Task { @MainActor in self.polling?.cancel() }
    }
  }
}
