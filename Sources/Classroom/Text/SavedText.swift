import Curriculum
import Foundation

/// Text as editors and spreadsheets save it.
enum SavedText {
  /// Decodes UTF-8, UTF-16 or Windows-1252, drops a byte order mark, and ends every line with a line feed.
  static func decode(_ bytes: [UInt8]) -> String {
    var text = characters(of: bytes)
    // Some DOS tools still end a file with Control-Z.
    if text.utf8.last == 0x1A { text.unicodeScalars.removeLast() }
    return PlainText.decode(Array(text.utf8))
  }

  /// Like `decode`, for data that may have been pasted with a Markdown fence around it. Line numbers are kept.
  static func decodeData(_ bytes: [UInt8]) -> String {
    PlainText.lines(of: decode(bytes)).map { $0.hasPrefix("```") ? "" : $0 }.joined(separator: "\n")
  }

  private static func characters(of bytes: [UInt8]) -> String {
    if let bigEndian = utf16Order(of: bytes) {
      let units = stride(from: 0, to: bytes.count - 1, by: 2).map { index in
        UInt16(bytes[bigEndian ? index : index + 1]) << 8 | UInt16(bytes[bigEndian ? index + 1 : index])
      }
      return String(decoding: units, as: UTF16.self)
    }
    return String(validating: bytes, as: UTF8.self) ?? String(bytes: bytes, encoding: .windowsCP1252)
      ?? String(String.UnicodeScalarView(bytes.map { Unicode.Scalar($0) }))
  }

  /// Whether the text is big-endian UTF-16, or nil if it is not UTF-16. Without a mark, the zero bytes tell.
  private static func utf16Order(of bytes: [UInt8]) -> Bool? {
    if bytes.starts(with: [0xFF, 0xFE]) { return false }
    if bytes.starts(with: [0xFE, 0xFF]) { return true }
    let sample = min(bytes.count, 200)
    let zeros = (0..<sample).filter { bytes[$0] == 0 }
    let even = zeros.count { $0.isMultiple(of: 2) }
    guard zeros.count * 4 > sample, even == 0 || even == zeros.count else { return nil }
    return even > 0
  }
}
