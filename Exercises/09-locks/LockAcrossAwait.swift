// Remote settings are loaded once, and views read them synchronously. To keep two callers from both
// downloading, `load` holds the lock until the reply comes. Swift 6 refuses to compile that.
// Goal: callers share one download, and `current` answers at once, even while it is on its way.

import Foundation

final class RemoteSettings: @unchecked Sendable {
  private let lock = NSLock()
  private var settings: String?
  private let download: @Sendable () async -> String

  init(download: @escaping @Sendable () async -> String) {
    self.download = download
  }

  /// Nil until the download has finished.
  var current: String? {
    lock.withLock { settings }
  }

  func load() async -> String {
    // TODO: Share the download, without holding the lock while it runs.
    lock.lock()
    defer { lock.unlock() }
    if let settings { return settings }
    let fresh = await download()
    settings = fresh
    return fresh
  }
}
