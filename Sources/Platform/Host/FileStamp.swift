import Foundation

/// A file's size and time of last change: a cheap sign that a tool or a cached product is still the same.
public struct FileStamp: Sendable, Equatable, CustomStringConvertible {
  public let size: Int
  /// Nanoseconds since 1970.
  public let modified: Int
  public let isFolder: Bool

  /// Follows symbolic links. Nil for a file that is missing.
  public init?(path: String) {
    var status = stat()
    guard stat(path, &status) == 0 else { return nil }
    #if os(Linux)
      let time = status.st_mtim
    #else
      let time = status.st_mtimespec
    #endif
    size = Int(status.st_size)
    modified = time.tv_sec &* 1_000_000_000 &+ time.tv_nsec
    isFolder = status.st_mode & S_IFMT == S_IFDIR
  }

  public var age: Duration { .seconds(Date().timeIntervalSince1970) - .nanoseconds(modified) }

  public var description: String { "\(size)@\(modified)" }

  /// Sets a file's time of last change to now.
  public static func touch(_ path: String) {
    utimes(path, nil)
  }
}
