// The batch leaves the buffer before the await, so each event is in exactly one place at any time.

actor EventBuffer {
  private var pending: [(number: Int, event: String)] = []
  private var recorded = 0
  private let upload: @Sendable ([String]) async throws -> Void

  init(upload: @escaping @Sendable ([String]) async throws -> Void) {
    self.upload = upload
  }

  func record(_ event: String) {
    recorded += 1
    pending.append((recorded, event))
  }

  /// Uploads the pending events. If that fails, they wait for the next flush, ahead of newer ones.
  func flush() async {
    guard !pending.isEmpty else { return }
    // One turn takes the batch. Later events, and later flushes, start from an empty buffer.
    let batch = pending
    pending.removeAll()
    do {
      try await upload(batch.map(\.event))
    } catch {
      // The buffer may have newer events by now, or older ones from another flush that failed. So merge with it.
      pending = (batch + pending).sorted { $0.number < $1.number }
    }
  }
}
