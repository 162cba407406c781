import Foundation

/// Writes files so that a reader, or a kill at any moment, finds the old bytes or the new ones and never a mix.
public enum AtomicFile {
  /// Makes missing folders, writes through a symbolic link, and keeps the permissions of a file that it replaces.
  ///
  /// `durable` also survives a power cut, at the cost of waiting for the disk.
  public static func write(_ bytes: [UInt8], to url: URL, durable: Bool = true) throws(FileError) {
    let target = url.resolvingSymlinksInPath()
    try FileError.makeFolder(containing: target)
    let draft = target.deletingLastPathComponent().appendingPathComponent(".\(UUID().uuidString).tmp")
    let descriptor = open(draft.path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
    guard descriptor >= 0 else { throw FileError("write", url) }
    defer { close(descriptor) }
    var old = stat()
    if stat(target.path, &old) == 0 { fchmod(descriptor, old.st_mode & 0o777) }
    guard writeAll(bytes, to: descriptor), !durable || fsync(descriptor) == 0, rename(draft.path, target.path) == 0
    else {
      let error = FileError("write", url)
      unlink(draft.path)
      throw error
    }
  }

  /// Whether a file's name is one that `write` uses until the bytes are all there. A kill leaves such a file behind.
  public static func isDraft(_ name: String) -> Bool {
    name.hasPrefix(".") && name.hasSuffix(".tmp") && UUID(uuidString: String(name.dropFirst().dropLast(4))) != nil
  }

  private static func writeAll(_ bytes: [UInt8], to descriptor: Int32) -> Bool {
    var rest = bytes[...]
    while !rest.isEmpty {
      let count = Foundation.write(descriptor, Array(rest), rest.count)
      guard count >= 0 || errno == EINTR else { return false }
      rest.removeFirst(max(count, 0))
    }
    return true
  }
}
