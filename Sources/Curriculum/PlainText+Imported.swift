import Foundation

/// Files from outside the workspace, such as rosters and submissions, which spreadsheets and older tools also save.
extension PlainText {
  /// Like `decode`, but also reads UTF-16 without a mark, and takes what is not UTF-8 for Windows-1252.
  package static func decodeImported(_ bytes: [UInt8]) -> String {
    var text =
      (markedEncoding(of: bytes) ?? unmarkedEncoding(of: bytes)).map { decode(utf16: bytes, as: $0) }
      ?? String(validating: bytes, as: UTF8.self) ?? String(bytes: bytes, encoding: .windowsCP1252)
      ?? String(bytes: bytes, encoding: .isoLatin1) ?? ""
    // Some DOS tools still end a file with Control-Z.
    if text.utf8.last == 0x1A { text.unicodeScalars.removeLast() }
    return decode(Array(text.utf8))
  }

  /// For data that may have been pasted with a Markdown fence around it. Line numbers are kept.
  package static func decodeImportedData(_ bytes: [UInt8]) -> String {
    lines(of: decodeImported(bytes)).map { $0.hasPrefix("```") ? "" : $0 }.joined(separator: "\n")
  }

  /// Without a mark, the zero bytes tell UTF-16 and its order.
  private static func unmarkedEncoding(of bytes: [UInt8]) -> String.Encoding? {
    let sample = min(bytes.count, 200)
    let zeros = (0..<sample).filter { bytes[$0] == 0 }
    let even = zeros.count { $0.isMultiple(of: 2) }
    guard zeros.count * 4 > sample, even == 0 || even == zeros.count else { return nil }
    return even > 0 ? .utf16BigEndian : .utf16LittleEndian
  }
}
