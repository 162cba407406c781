/// A JSON parser that remembers each value's line, which `JSONDecoder` does not.
struct JSONParser {
  private static let deepestNesting: Int = 32
  private static let escapes: [Unicode.Scalar: UInt16] = [
    "\"": 0x22, "\\": 0x5C, "/": 0x2F, "b": 0x08, "f": 0x0C, "n": 0x0A, "r": 0x0D, "t": 0x09,
  ]

  private let file: String
  private var rest: ArraySlice<Unicode.Scalar>
  private var line: Int = 1

  init(text: String, file: String) {
    self.file = file
    rest = Array(text.unicodeScalars)[...]
  }

  mutating func document() throws(FileProblem) -> JSONNode {
    skipSpace()
    guard !rest.isEmpty else { throw problem("the file is empty.") }
    let node = try value(named: "the file", depth: 0)
    skipSpace()
    guard rest.isEmpty else { throw unexpected("the end of the file") }
    return node
  }

  private mutating func value(named name: String, depth: Int) throws(FileProblem) -> JSONNode {
    skipSpace()
    guard depth < Self.deepestNesting else { throw problem("the values are nested too deeply.") }
    let start = line
    let value: JSONNode.Value
    if take("{") {
      var members: [JSONNode.Member] = []
      while try hasItem(before: "}", isFirst: members.isEmpty) {
        guard take("\"") else { throw unexpected("a key in double quotes") }
        let key = try string()
        guard !members.contains(where: { $0.key == key }) else { throw problem("\"\(key)\" is given twice.") }
        guard take(":") else { throw unexpected("':' after \"\(key)\"") }
        members.append((key, try self.value(named: "\"\(key)\"", depth: depth + 1)))
      }
      value = .object(members)
    } else if take("[") {
      var items: [JSONNode] = []
      while try hasItem(before: "]", isFirst: items.isEmpty) {
        items.append(try self.value(named: "each item of \(name)", depth: depth + 1))
      }
      value = .array(items)
    } else {
      value = take("\"") ? .string(try string()) : try literal()
    }
    return JSONNode(value: value, file: file, line: start, name: name)
  }

  private mutating func hasItem(before closer: Unicode.Scalar, isFirst: Bool) throws(FileProblem) -> Bool {
    if take(closer) { return false }
    if isFirst { return true }
    guard take(",") else { throw unexpected("',' or '\(closer)'") }
    let trailingComma = problem("JSON allows no comma before '\(closer)'. Remove it.")
    if take(closer) { throw trailingComma }
    return true
  }

  private mutating func literal() throws(FileProblem) -> JSONNode.Value {
    let scalars = rest.prefix {
      $0.isASCII && ($0.properties.isAlphabetic || "0123456789+-.".unicodeScalars.contains($0))
    }
    let word = String(String.UnicodeScalarView(scalars))
    guard !word.isEmpty else { throw unexpected("a value") }
    rest = rest.dropFirst(scalars.count)
    if word == "null" { return .null }
    if let flag = Bool(word) { return .bool(flag) }
    if word.allSatisfy({ "0123456789+-.eE".contains($0) }), let number = Double(word), number.isFinite {
      return .number(number)
    }
    throw problem("\(word) is not a JSON value. Text needs double quotes.")
  }

  private mutating func string() throws(FileProblem) -> String {
    var units: [UInt16] = []
    while let scalar = rest.popFirst(), scalar != "\n" {
      if scalar == "\"" { return String(decoding: units, as: UTF16.self) }
      if scalar != "\\" {
        units += scalar.utf16
      } else if let unit = rest.first.flatMap({ Self.escapes[$0] }) {
        units.append(unit)
        rest.removeFirst()
      } else {
        let digits = rest.dropFirst().prefix(4).filter(\.properties.isASCIIHexDigit)
        guard rest.first == "u", digits.count == 4,
          let unit = UInt16(String(String.UnicodeScalarView(digits)), radix: 16)
        else { throw problem("this backslash starts no JSON escape. Write \\\\ for a backslash.") }
        units.append(unit)
        rest.removeFirst(5)
      }
    }
    throw problem("the text has no closing double quote on this line.")
  }

  private mutating func take(_ scalar: Unicode.Scalar) -> Bool {
    skipSpace()
    guard rest.first == scalar else { return false }
    rest.removeFirst()
    return true
  }

  private mutating func skipSpace() {
    var index = rest.startIndex
    while index < rest.endIndex, rest[index].properties.isWhitespace {
      if rest[index].value == 0x0A { line += 1 }
      index += 1
    }
    if index > rest.startIndex { rest = rest[index...] }
  }

  private func unexpected(_ wanted: String) -> FileProblem {
    guard let found = rest.first else { return problem("expected \(wanted), but the file ends here.") }
    let advice =
      switch found {
      case "/", "#": " JSON has no comments."
      case "'", "“", "”", "‘", "’": " Use straight double quotes."
      default: ""
      }
    let shown = found.escaped(asASCII: found.properties.generalCategory == .control)
    return problem("expected \(wanted), but found \(shown).\(advice)")
  }

  private func problem(_ cause: String) -> FileProblem { FileProblem(file: file, line: line, cause: cause) }
}
