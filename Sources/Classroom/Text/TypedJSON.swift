import Curriculum

/// JSON as people type it, with the line of every value.
///
/// Comments, trailing commas, single or curly quotes and unquoted words are accepted, since each has one meaning.
struct TypedJSON: Equatable {
  enum Value: Equatable {
    /// A string, a number or a word. The reader knows which it wants, so `10` and `"10"` are the same.
    case scalar(String)
    case null
    case list([TypedJSON])
    case object([Member])
  }

  struct Member: Equatable {
    var key: String
    var line: Int
    var value: TypedJSON
  }

  var value: Value
  var line: Int

  static func parse(_ text: String, file: String) throws(FileProblem) -> TypedJSON {
    var parser = Parser(text: Array(text.unicodeScalars), file: file)
    let json = try parser.value(depth: 0)
    if let extra = try parser.peek() { throw parser.error("there is a '\(extra)' after the end. Remove it.") }
    return json
  }
}

private struct Parser {
  let text: [Unicode.Scalar]
  let file: String
  var position: Int = 0
  var line: Int = 1

  private static let closingQuotes: [Unicode.Scalar: Set<Unicode.Scalar>] = [
    "\"": ["\""], "'": ["'"], "“": ["”", "“", "\""], "”": ["”", "\""], "„": ["“", "”"], "‘": ["’", "'"],
  ]
  private static let escapes: [Unicode.Scalar: UInt16] = [
    "n": 0x0A, "t": 0x09, "r": 0x0D, "b": 0x08, "f": 0x0C, "\"": 0x22, "'": 0x27, "/": 0x2F, "\\": 0x5C,
  ]

  func error(_ message: String, line: Int? = nil) -> FileProblem {
    FileProblem(file: file, line: line ?? self.line, message)
  }

  private var current: Unicode.Scalar? { position < text.count ? text[position] : nil }

  private func sees(_ prefix: String) -> Bool { text[position...].starts(with: prefix.unicodeScalars) }

  private mutating func advance() {
    if current == "\n" { line += 1 }
    position += 1
  }

  /// Skips blanks and comments, and returns what follows them.
  mutating func peek() throws(FileProblem) -> Unicode.Scalar? {
    while let scalar = current {
      if scalar.properties.isWhitespace || scalar == "\u{200B}" {
        advance()
      } else if scalar == "#" || sees("//") {
        while current != nil && current != "\n" { advance() }
      } else if sees("/*") {
        let start = line
        position += 2
        while current != nil && !sees("*/") { advance() }
        guard current != nil else { throw error("this comment never ends. Close it with */.", line: start) }
        position += 2
      } else {
        return scalar
      }
    }
    return nil
  }

  mutating func value(depth: Int) throws(FileProblem) -> TypedJSON {
    guard depth < 16 else { throw error("the brackets are nested too deeply. Check that each one is closed.") }
    guard let first = try peek() else { throw error("the file ends where a value should be. Add one.") }
    let start = line
    if first == "[" {
      var items: [TypedJSON] = []
      advance()
      while try hasElement(before: "]", openedAt: start, isFirst: items.isEmpty) {
        items.append(try value(depth: depth + 1))
      }
      return TypedJSON(value: .list(items), line: start)
    }
    if first == "{" {
      var members: [TypedJSON.Member] = []
      advance()
      while try hasElement(before: "}", openedAt: start, isFirst: members.isEmpty) {
        let keyLine = line
        let key = try scalar()
        guard try peek() == ":" else { throw error("a colon is missing after \"\(key)\". Add it.", line: keyLine) }
        advance()
        members.append(TypedJSON.Member(key: key, line: keyLine, value: try value(depth: depth + 1)))
      }
      return TypedJSON(value: .object(members), line: start)
    }
    let word = try scalar()
    let isNull = Self.closingQuotes[first] == nil && ["null", "none"].contains(word.lowercased())
    return TypedJSON(value: isNull ? .null : .scalar(word), line: start)
  }

  private mutating func hasElement(
    before close: Unicode.Scalar, openedAt start: Int, isFirst: Bool
  ) throws(FileProblem) -> Bool {
    let previousLine = line
    let separated = try peek() == "," && !isFirst
    if separated { advance() }
    guard let next = try peek() else {
      throw error("the bracket opened here is never closed. Add a \(close).", line: start)
    }
    if next == close {
      advance()
      return false
    }
    if next == "]" || next == "}" {
      throw error("found a \(next), but the bracket opened on line \(start) needs a \(close) first.")
    }
    guard isFirst || separated else { throw error("a comma is missing after this value. Add it.", line: previousLine) }
    return true
  }

  private mutating func scalar() throws(FileProblem) -> String {
    if let quote = current, let closers = Self.closingQuotes[quote] { return try string(until: closers) }
    var word = String.UnicodeScalarView()
    while let scalar = current, !scalar.properties.isWhitespace, !",:[]{}\"#".unicodeScalars.contains(scalar),
      !sees("//"), !sees("/*")
    {
      word.append(scalar)
      advance()
    }
    if word.isEmpty { throw error("a value is missing before '\(current ?? " ")'. Add one, or remove the mark.") }
    if current == "," && word.allSatisfy(isDigit) && position + 1 < text.count && isDigit(text[position + 1]) {
      throw error("the number that starts \(word), has a comma in it. Write decimals with a point, such as 2.5.")
    }
    return String(word)
  }

  private func isDigit(_ scalar: Unicode.Scalar) -> Bool { ("0"..."9").contains(scalar) }

  private mutating func string(until closers: Set<Unicode.Scalar>) throws(FileProblem) -> String {
    var units: [UInt16] = []
    advance()
    while let scalar = current, scalar != "\n" {
      advance()
      if closers.contains(scalar) { return String(decoding: units, as: UTF16.self) }
      let hex = scalar == "\\" && current == "u" ? text[position...].dropFirst().prefix(4) : []
      if hex.count == 4, let unit = UInt16(String(String.UnicodeScalarView(hex)), radix: 16) {
        units.append(unit)
        position += 5
      } else if scalar == "\\", let escaped = current.flatMap({ Self.escapes[$0] }) {
        units.append(escaped)
        advance()
      } else {
        units += scalar.utf16
      }
    }
    throw error("a quote opened on this line is never closed. Add the closing quote.")
  }
}
