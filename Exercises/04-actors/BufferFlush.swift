// An analytics buffer collects events, and uploads them on a timer and when the app is backgrounded.
// The dashboard is missing some events and shows others twice, mostly for users on slow connections.
// Goal: every event is delivered exactly once, and a failed upload loses nothing.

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
    // TODO: Account for whatever else happens to the buffer during the upload.
    do {
      try await upload(pending)
      pending.removeAll()
    } catch {
      return
    }
  }
}
