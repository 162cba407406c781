import Foundation

/// An exclusive lock between processes and threads. The system releases it when its holder dies.
public enum FileLock {
  /// Blocks until the lock is free, so keep `body` short.
  public static func withLock<Result>(at url: URL, _ body: () throws -> Result) throws -> Result {
    let descriptor = try openCreating(url)
    defer { close(descriptor) }
    while flock(descriptor, LOCK_EX) != 0 {
      guard errno == EINTR else { throw FileError("lock", url) }
    }
    // A child that is being spawned shares the descriptor for a moment, so closing alone may not unlock.
    defer { flock(descriptor, LOCK_UN) }
    return try body()
  }

  static func openCreating(_ url: URL) throws(FileError) -> Int32 {
    try FileError.makeFolder(containing: url)
    let descriptor = open(url.path, O_RDWR | O_CREAT | O_CLOEXEC, 0o666)
    guard descriptor >= 0 else { throw FileError("lock", url) }
    return descriptor
  }
}
