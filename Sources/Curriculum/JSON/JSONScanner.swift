/// Reads the smallest parts of JSON, which are blanks, marks, words and quoted text, and counts the lines.
///
/// Every command reads `starters.json`, usually in a debug build. So the loops over long runs compare plain bytes.
struct JSONScanner {
  private static let escapes: [Unicode.Scalar: UInt16] = [
    "\"": 0x22, "\\": 0x5C, "/": 0x2F, "b": 0x08, "f": 0x0C, "n": 0x0A, "r": 0x0D, "t": 0x09,
  ]
  /// The quotes that people and word processors type, and what can close each.
  private static let closingQuotes: [Unicode.Scalar: [Unicode.Scalar]] = [
    "'": ["'"], "“": ["”", "“", "\""], "”": ["”", "\""], "„": ["“", "”"], "‘": ["’", "'"],
  ]

  let file: String
  let isLenient: Bool
  private(set) var line: Int = 1
  private let bytes: [UInt8]
  private let end: Int
  private var position: Int = 0

  init(text: String, file: String, isLenient: Bool) {
    self.file = file
    self.isLenient = isLenient
    bytes = Array(text.utf8)
    end = bytes.count
  }

  func problem(_ cause: String, line: Int? = nil) -> FileProblem {
    FileProblem(file: file, line: line ?? self.line, cause: cause)
  }

  var current: Unicode.Scalar? {
    guard position < end else { return nil }
    let byte = bytes[position]
    if byte < 0x80 { return Unicode.Scalar(byte) }
    return String(decoding: bytes[position...].prefix(4), as: UTF8.self).unicodeScalars.first
  }

  /// Skips blanks, and comments where they are allowed, and returns what follows them.
  mutating func peek() throws(FileProblem) -> Unicode.Scalar? {
    while position < end {
      let byte = bytes[position]
      if byte == 0x20 {
        position += 1
      } else if byte == 0x0A {
        position += 1
        line += 1
      } else if isLenient, try skipComment() {
        continue
      } else if byte > 0x20, byte < 0x80 {
        return Unicode.Scalar(byte)
      } else if let scalar = current, scalar.properties.isWhitespace || isLenient && scalar == "\u{200B}" {
        advance()
      } else {
        break
      }
    }
    return current
  }

  /// Passes an ASCII mark, if it comes next.
  mutating func take(_ mark: Unicode.Scalar) throws(FileProblem) -> Bool {
    guard let next = try peek(), next.value == mark.value else { return false }
    position += 1
    return true
  }

  /// The text in quotes that starts here, or nil if no quote does.
  mutating func quoted() throws(FileProblem) -> String? {
    guard let quote = current else { return nil }
    let closers = quote.value == 0x22 ? nil : Self.closingQuotes[quote]
    guard quote.value == 0x22 || isLenient && closers != nil else { return nil }
    advance()
    var text = ""
    while true {
      if closers == nil { text += plainRun() }
      guard let scalar = current, scalar.value != 0x0A else { break }
      if closers?.contains(scalar) ?? (scalar.value == 0x22) {
        advance()
        return text
      }
      // The two halves of a surrogate pair are two escapes, and must be decoded together.
      var units: [UInt16] = []
      while let unit = try escape() { units.append(unit) }
      if units.isEmpty {
        text.unicodeScalars.append(scalar)
        advance()
      } else {
        text += String(decoding: units, as: UTF16.self)
      }
    }
    throw problem(
      isLenient
        ? "a quote opened on this line is never closed. Add the closing quote."
        : "the text has no closing double quote on this line.")
  }

  /// The number or other word without quotes that starts here. It is empty if none does.
  mutating func word() throws(FileProblem) -> String {
    let start = position
    while let scalar = current, isInWord(scalar) { advance() }
    let word = bytes[start..<position]
    if isLenient, !word.isEmpty, sees(","), position + 1 < end,
      (word + [bytes[position + 1]]).allSatisfy({ $0 >= 0x30 && $0 <= 0x39 })
    {
      let digits = String(decoding: word, as: UTF8.self)
      throw problem("the number that starts \(digits), has a comma in it. Write decimals with a point, such as 2.5.")
    }
    return String(decoding: word, as: UTF8.self)
  }

  private func isInWord(_ scalar: Unicode.Scalar) -> Bool {
    guard isLenient else {
      return scalar.isASCII && (scalar.properties.isAlphabetic || "0123456789+-.".unicodeScalars.contains(scalar))
    }
    return !scalar.properties.isWhitespace && !",:[]{}\"#".unicodeScalars.contains(scalar) && !sees("//") && !sees("/*")
  }

  /// Passes everything up to the next double quote, backslash or line feed.
  private mutating func plainRun() -> String {
    let (start, end) = (position, end)
    var stop = start
    let run = bytes.withUnsafeBufferPointer { buffer in
      // Without optimization, an array's subscript costs several times as much as a pointer's.
      guard let base = buffer.baseAddress else { return "" }
      while stop < end {
        let byte = base[stop]
        if byte == 0x22 || byte == 0x5C || byte == 0x0A { break }
        stop += 1
      }
      return String(decoding: UnsafeBufferPointer(start: base + start, count: stop - start), as: UTF8.self)
    }
    position = stop
    return run
  }

  /// Passes the escape that starts here. When lenient, a backslash that starts none is itself, as in a Windows path.
  private mutating func escape() throws(FileProblem) -> UInt16? {
    guard position < end, bytes[position] == 0x5C else { return nil }
    let letter = Unicode.Scalar(position + 1 < end ? bytes[position + 1] : 0)
    if let unit = Self.escapes[letter] ?? (isLenient && letter == "'" ? 0x27 : nil) {
      position += 2
      return unit
    }
    let digits = String(decoding: bytes[position...].dropFirst(2).prefix(4), as: UTF8.self)
    if letter == "u", digits.utf8.count == 4, isLenient || digits.allSatisfy(\.isHexDigit),
      let unit = UInt16(digits, radix: 16)
    {
      position += 6
      return unit
    }
    guard isLenient else { throw problem("this backslash starts no JSON escape. Write \\\\ for a backslash.") }
    return nil
  }

  private mutating func skipComment() throws(FileProblem) -> Bool {
    if sees("#") || sees("//") {
      while position < end, !sees("\n") { advance() }
      return true
    }
    guard sees("/*") else { return false }
    let start = line
    position += 2
    while position < end, !sees("*/") { advance() }
    guard position < end else { throw problem("this comment never ends. Close it with */.", line: start) }
    position += 2
    return true
  }

  private func sees(_ prefix: String) -> Bool { bytes[position...].starts(with: prefix.utf8) }

  private mutating func advance() {
    guard let scalar = current else { return }
    if scalar.value == 0x0A { line += 1 }
    position += UTF8.width(scalar)
  }
}
