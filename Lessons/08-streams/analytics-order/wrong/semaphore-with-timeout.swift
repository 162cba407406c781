// An upload takes more than 30 seconds, the queue moves on, and the next overtakes it.

import Dispatch

protocol AnalyticsBackend: Sendable {
  func upload(_ event: String) async
}
final class Analytics: Sendable {
  private let backend: any AnalyticsBackend
  private let queue = DispatchQueue(label: "analytics")
  init(backend: any AnalyticsBackend) { self.backend = backend }
  func track(_ event: String) {
    queue.async { [backend] in
      let done = DispatchSemaphore(value: 0)
      Task {
        await backend.upload(event)
        done.signal()
      }
      _ = done.wait(timeout: .now() + 30)
    }
  }
}
