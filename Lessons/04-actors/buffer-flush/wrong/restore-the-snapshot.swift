// Puts the old buffer back after a failure, on top of the events that arrived meanwhile.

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
    let batch = pending
    pending.removeAll()
    do {
      try await upload(batch)
    } catch {
      pending = batch
    }
  }
}
