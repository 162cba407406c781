// Keeps the batch in a property, where a second flush overwrites it.

actor EventBuffer {
  private var pending: [String] = []
  private var sending: [String] = []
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
    sending = pending
    pending = []
    do {
      try await upload(sending)
      sending = []
    } catch {
      pending = sending + pending
    }
  }
}
