import Foundation

extension FileLock {
  /// Holds the lock across suspensions, for long work. Waiting for it blocks no thread, and can be cancelled.
  public static func holding<Result>(_ url: URL, _ body: () async throws -> Result) async throws -> Result {
    let descriptor = try openCreating(url)
    defer { close(descriptor) }
    while flock(descriptor, LOCK_EX | LOCK_NB) != 0 {
      guard errno == EWOULDBLOCK || errno == EINTR else { throw FileError("lock", url) }
      try await Task.sleep(for: .milliseconds(25))
    }
    defer { flock(descriptor, LOCK_UN) }
    return try await body()
  }
}
