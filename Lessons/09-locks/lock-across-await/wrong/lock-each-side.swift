// Releases the lock for the download, and leaves no sign that one has begun.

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
    if let current { return current }
    let fresh = await download()
    lock.withLock { settings = fresh }
    return fresh
  }
}
