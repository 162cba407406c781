import Foundation

/// Text as editors save it: with or without a byte order mark, and with any line ending.
public enum PlainText {
  /// Decodes UTF-8, or UTF-16 that has a byte order mark. Every line ending becomes a line feed.
  public static func decode(_ bytes: [UInt8]) -> String {
    if bytes.starts(with: [0xFF, 0xFE]) || bytes.starts(with: [0xFE, 0xFF]) {
      let (high, low) = bytes[0] == 0xFE ? (0, 1) : (1, 0)
      let units = stride(from: 2, to: bytes.count - 1, by: 2).map {
        UInt16(bytes[$0 + high]) << 8 | UInt16(bytes[$0 + low])
      }
      return decode(Array(String(decoding: units, as: UTF16.self).utf8))
    }
    let body = bytes.dropFirst(bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0)
    guard body.contains(0x0D) else { return String(decoding: body, as: UTF8.self) }
    var unified: [UInt8] = []
    var previous: UInt8 = 0
    for byte in body {
      if !(previous == 0x0D && byte == 0x0A) { unified.append(byte == 0x0D ? 0x0A : byte) }
      previous = byte
    }
    return String(decoding: unified, as: UTF8.self)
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
