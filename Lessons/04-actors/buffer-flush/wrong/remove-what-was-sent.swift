// Removes only as many events as it sent. A second flush still finds them there during the upload.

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
    do {
      let count = pending.count
      try await upload(pending)
      pending = Array(pending.dropFirst(count))
    } catch {
      return
    }
  }
}
