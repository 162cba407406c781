// Two overlapping flushes both fail. The second failed batch overwrites the first in `failed`, and the first is never
// delivered.

actor EventBuffer {
  private var pending: [String] = []
  private var failed: [String] = []
  private let upload: @Sendable ([String]) async throws -> Void

  init(upload: @escaping @Sendable ([String]) async throws -> Void) {
    self.upload = upload
  }

  func record(_ event: String) {
    pending.append(event)
  }

  /// Uploads the pending events. If that fails, they wait for the next flush, ahead of newer ones.
  func flush() async {
    let batch = failed + pending
    guard !batch.isEmpty else { return }
    failed = []
    pending = []
    do {
      try await upload(batch)
    } catch {
      failed = batch
    }
  }
}
