import Foundation

/// A file operation that the system refused.
public struct FileError: Error, Sendable, Equatable, CustomStringConvertible {
  public let action: String
  public let path: String
  public let code: Int32

  init(_ action: String, _ url: URL, code: Int32 = errno) {
    self.action = action
    self.path = url.path
    self.code = code
  }

  public var description: String {
    let advice = code == ENOSPC ? "Free some space" : "Check the path and its permissions"
    return "Cannot \(action) \(path): \(String(cString: strerror(code))). \(advice), then try again."
  }

  static func makeFolder(containing url: URL) throws(FileError) {
    let folder = url.absoluteURL.deletingLastPathComponent()
    guard access(folder.path, F_OK) != 0 else { return }
    if folder.pathComponents.count > 1 { try makeFolder(containing: folder) }
    guard mkdir(folder.path, 0o777) == 0 || errno == EEXIST else { throw FileError("create", folder) }
  }
}
