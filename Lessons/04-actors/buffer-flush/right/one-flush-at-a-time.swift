// Lets one flush run at a time, and removes only what that flush sent.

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
    guard !pending.isEmpty, !isFlushing else { return }
    isFlushing = true
    defer { isFlushing = false }
    do {
      let count = pending.count
      try await upload(pending)
      pending.removeFirst(count)
    } catch {
      return
    }
  }
}
