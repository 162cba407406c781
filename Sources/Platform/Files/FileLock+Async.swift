import Foundation

extension FileLock {
  /// Holds the lock across suspensions, for long work. Waiting for it blocks no thread, and can be cancelled.
  public static func holding<Result>(_ url: URL, _ body: () async throws -> Result) async throws -> Result {
    try FileError.makeFolder(containing: url)
    let descriptor = open(url.path, O_RDWR | O_CREAT | O_CLOEXEC, 0o666)
    guard descriptor >= 0 else { throw FileError("lock", url) }
    defer { close(descriptor) }
    while flock(descriptor, LOCK_EX | LOCK_NB) != 0 {
      guard errno == EWOULDBLOCK || errno == EINTR else { throw FileError("lock", url) }
      try await Task.sleep(for: .milliseconds(25))
    }
    defer { flock(descriptor, LOCK_UN) }
    return try await body()
  }
}
