import Curriculum
import TestSupport
import Testing

/// Stored hashes are of the decoded text, so even damaged bytes must always decode in the same way.
@Suite struct PlainTextTests {
  @Test(
    arguments: [
      ([0xFF, 0xFE, 0x41, 0, 0x42], "A"), ([0xFF, 0xFE, 0, 0xD8, 0x41, 0], "\u{FFFD}A"), ([0xFE, 0xFF], ""),
      ([0xFE, 0xFF, 0xDC, 0], "\u{FFFD}"), ([0xFF, 0xFE, 0xFF, 0xFE, 0x41, 0], "A"), ([0x41, 0xE9], "A\u{FFFD}"),
      ([0x41, 0, 0x42, 0], "A\0B\0"), ([], ""),
    ] as [([UInt8], String)])
  func aDamagedFileStillOpens(bytes: [UInt8], text: String) {
    #expect(PlainText.decode(bytes) == text)
  }

  @Test(
    arguments: [
      ([0x41, 0, 0x42, 0, 0x43], "AB"), ([0, 0x41, 0, 0x42], "AB"), ([0x80, 0xE9], "€é"), ([0x81, 0xE9], "\u{81}é"),
      ([0x41, 0x0D, 0x1A], "A\n"), ([0xFF, 0xFE, 0, 0xD8], "\u{FFFD}"),
    ] as [([UInt8], String)])
  func anImportedFileMayBeInOtherEncodings(bytes: [UInt8], text: String) {
    #expect(PlainText.decodeImported(bytes) == text)
  }

  @Test func anyUTF16DecodesAsInTheStandardLibrary() {
    var random = SeededGenerator(seed: 3)
    let pool: [UInt16] = [0, 0x41, 0xE9, 0xD83E, 0xDDF5, 0xFEFF, 0xFFFE, 0xFFFF]
    for _ in 0..<500 {
      let units = [0x41] + (0..<Int.random(in: 0...8, using: &random)).map { _ in pool.randomElement(using: &random)! }
      let bytes: [UInt8] = units.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] }
      #expect(
        Array(PlainText.decode([0xFE, 0xFF] + bytes).utf8) == Array(String(decoding: units, as: UTF16.self).utf8))
    }
  }
}
