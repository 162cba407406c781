import Foundation

/// Text as editors save it: with or without a byte order mark, and with any line ending.
public enum PlainText {
  /// Decodes UTF-8, or UTF-16 that has a byte order mark. Every line ending becomes a line feed.
  public static func decode(_ bytes: [UInt8]) -> String {
    if let encoding = markedEncoding(of: bytes) {
      return decode(Array(decode(utf16: Array(bytes.dropFirst(2)), as: encoding).utf8))
    }
    let body = bytes.dropFirst(bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0)
    // In a debug build, `contains` would take most of the time that a command needs to start.
    guard memchr(bytes, 0x0D, bytes.count) != nil else { return String(decoding: body, as: UTF8.self) }
    var unified: [UInt8] = []
    var previous: UInt8 = 0
    for byte in body {
      if !(previous == 0x0D && byte == 0x0A) { unified.append(byte == 0x0D ? 0x0A : byte) }
      previous = byte
    }
    return String(decoding: unified, as: UTF8.self)
  }

  static func markedEncoding(of bytes: [UInt8]) -> String.Encoding? {
    bytes.starts(with: [0xFF, 0xFE]) ? .utf16LittleEndian : bytes.starts(with: [0xFE, 0xFF]) ? .utf16BigEndian : nil
  }

  /// Drops an odd last byte. `NSString` replaces half a surrogate pair, where `String` would refuse the whole file.
  static func decode(utf16 bytes: [UInt8], as encoding: String.Encoding) -> String {
    NSString(bytes: bytes, length: bytes.count & ~1, encoding: encoding.rawValue).map { $0 as String } ?? ""
  }

  /// The lines of the text. One that ends in a line feed has an empty last line, so joining restores it.
  public static func lines(of text: String) -> [String] {
    text.utf8.split(separator: 0x0A, omittingEmptySubsequences: false).map { String(decoding: $0, as: UTF8.self) }
  }

  /// Reads a file, and names it by `path` in any error.
  public static func bytes(at path: String, in root: URL) throws(FileProblem) -> [UInt8] {
    let url = root.appendingPathComponent(path)
    if let data = try? Data(contentsOf: url) { return Array(data) }
    let exists = FileManager.default.fileExists(atPath: url.path)
    throw FileProblem(
      file: path,
      cause: exists ? "cannot be read. Check that it is a file, and that you may read it." : "the file is missing.")
  }
}
