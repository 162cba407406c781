/// What a character can be part of, by the lexical structure in The Swift Programming Language.
enum CharacterRole {
  case space, word, `operator`, other

  private static let asciiRoles: [CharacterRole] = (UInt8(0)..<128).map { byte in
    switch Unicode.Scalar(byte) {
    case "\0"..." ": .space
    case "a"..."z", "A"..."Z", "0"..."9", "_", "$": .word
    case "/", "=", "-", "+", "!", "*", "%", "<", ">", "&", "|", "^", "~", "?": .operator
    default: .other
    }
  }

  private static let operatorRanges: [ClosedRange<UInt32>] = [
    0xA1...0xA7, 0xA9...0xA9, 0xAB...0xAC, 0xAE...0xAE, 0xB0...0xB1, 0xB6...0xB6, 0xBB...0xBB, 0xBF...0xBF,
    0xD7...0xD7, 0xF7...0xF7, 0x2016...0x2017, 0x2020...0x2027, 0x2030...0x203E, 0x2041...0x2053, 0x2055...0x205E,
    0x2190...0x23FF, 0x2500...0x2775, 0x2794...0x2BFF, 0x2E00...0x2E7F, 0x3001...0x3003, 0x3008...0x3020,
    0x3030...0x3030,
  ]

  /// The role of the UTF-8 character that starts at `offset`, and its length in bytes.
  static func at(_ offset: Int, in bytes: [UInt8]) -> (role: CharacterRole, length: Int) {
    let first = bytes[offset]
    if first < 128 { return (asciiRoles[Int(first)], 1) }
    let length = min(max((~first).leadingZeroBitCount, 1), bytes.count - offset)
    let value = String(decoding: bytes[offset..<(offset + length)], as: UTF8.self).unicodeScalars.first?.value ?? 0
    // The compiler reads a no-break space as a space, with a warning.
    if value == 0xA0 { return (.space, length) }
    return (operatorRanges.contains { $0.contains(value) } ? .operator : .word, length)
  }
}
