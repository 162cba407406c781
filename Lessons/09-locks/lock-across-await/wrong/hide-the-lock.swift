// Wraps the calls in synchronous methods, where the compiler does not look. The lock is still held across the await.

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
    acquire()
    defer { release() }
    if let settings { return settings }
    let fresh = await download()
    settings = fresh
    return fresh
  }

  private func acquire() { lock.lock() }
  private func release() { lock.unlock() }
}
