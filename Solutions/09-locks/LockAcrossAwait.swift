// The lock decides who starts the download. The waiting is done on a task, with the lock released.

import Foundation

final class RemoteSettings: @unchecked Sendable {
  private let lock = NSLock()
  private var settings: String?
  private var loading: Task<String, Never>?
  private let download: @Sendable () async -> String

  init(download: @escaping @Sendable () async -> String) {
    self.download = download
  }

  /// Nil until the download has finished.
  var current: String? {
    lock.withLock { settings }
  }

  func load() async -> String {
    // Creating a task does not wait for it, so the look and the store fit in one short hold.
    let task = lock.withLock {
      if let loading { return loading }
      let task = Task { await download() }
      loading = task
      return task
    }
    let fresh = await task.value
    lock.withLock { settings = fresh }
    return fresh
  }
}
