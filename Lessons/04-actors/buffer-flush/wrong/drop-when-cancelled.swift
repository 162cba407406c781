// A flush is cancelled during its upload, which throws CancellationError. The batch has left the buffer and is not put
// back.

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
    } catch is CancellationError {
      return
    } catch {
      pending.insert(contentsOf: batch, at: 0)
    }
  }
}
