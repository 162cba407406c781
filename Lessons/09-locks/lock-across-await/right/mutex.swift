// The same design with a Mutex. The task stores the settings itself.

import Synchronization

final class RemoteSettings: Sendable {
  private let settings = Mutex<String?>(nil)
  private let loading = Mutex<Task<String, Never>?>(nil)
  private let download: @Sendable () async -> String

  init(download: @escaping @Sendable () async -> String) {
    self.download = download
  }

  /// Nil until the download has finished.
  var current: String? {
    settings.withLock { $0 }
  }

  func load() async -> String {
    let task = loading.withLock { loading in
      let task = loading ?? Task { await downloadAndStore() }
      loading = task
      return task
    }
    return await task.value
  }

  private func downloadAndStore() async -> String {
    let fresh = await download()
    settings.withLock { $0 = fresh }
    return fresh
  }
}
