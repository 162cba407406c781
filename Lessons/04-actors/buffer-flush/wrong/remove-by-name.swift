// Removes the sent events by name, and with them any newer event that has the same name.

actor EventBuffer {
  private var pending: [String] = []
  private var isFlushing = false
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
    if isFlushing { return }
    isFlushing = true
    defer { isFlushing = false }
    let batch = pending
    do {
      try await upload(batch)
      pending.removeAll { batch.contains($0) }
    } catch {
      return
    }
  }
}
