// Puts each failed batch at the front. When two fail, the older first, the newer one ends up ahead.

actor EventBuffer {
  private var pending: [String] = []
  private let upload: @Sendable ([String]) async throws -> Void

  init(upload: @escaping @Sendable ([String]) async throws -> Void) {
    self.upload = upload
  }

  func record(_ event: String) {
    pending.append(event)
  }

  /// Uploads the pending events. If that fails, they wait for the next flush, ahead of newer ones.
  func flush() async {
    guard !pending.isEmpty else { return }
    // One turn takes the batch. Later events, and later flushes, start from an empty buffer.
    let batch = pending
    pending.removeAll()
    do {
      try await upload(batch)
    } catch {
      // The buffer may have grown meanwhile, so add to it. Assigning to it would lose those events.
      pending.insert(contentsOf: batch, at: 0)
    }
  }
}
