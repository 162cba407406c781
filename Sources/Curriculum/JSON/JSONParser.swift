/// A JSON parser that remembers each value's line, which `JSONDecoder` does not.
package struct JSONParser {
  package enum Mode {
    case strict
    /// JSON as people type it. Comments, trailing commas, single or curly quotes and unquoted words are accepted,
    /// since each has one meaning. Numbers and words come out as strings, so `10` and `"10"` are the same, and a
    /// repeated key is left to the reader, which knows the spellings that count as one.
    case lenient
  }

  /// Far deeper than any of our formats, and far short of overflowing the stack.
  private static let deepestNesting: Int = 32

  private var scanner: JSONScanner
  private let isLenient: Bool

  package init(text: String, file: String, mode: Mode = .strict) {
    isLenient = mode == .lenient
    scanner = JSONScanner(text: text, file: file, isLenient: isLenient)
  }

  package mutating func document() throws(FileProblem) -> JSONNode {
    if !isLenient, try scanner.peek() == nil { throw scanner.problem("the file is empty.") }
    let node = try value(named: "the file", depth: 0)
    guard let extra = try scanner.peek() else { return node }
    throw isLenient
      ? scanner.problem("there is a '\(extra)' after the end. Remove it.") : unexpected("the end of the file")
  }

  private mutating func value(named name: String, depth: Int) throws(FileProblem) -> JSONNode {
    let first = try scanner.peek()
    guard depth < Self.deepestNesting else {
      throw scanner.problem(
        isLenient
          ? "the brackets are nested too deeply. Check that each one is closed." : "the values are nested too deeply.")
    }
    if isLenient, first == nil { throw scanner.problem("the file ends where a value should be. Add one.") }
    let start = scanner.line
    let value: JSONNode.Value
    if let text = try scanner.quoted() {
      value = .string(text)
    } else if try scanner.take("{") {
      value = .object(try members(openedAt: start, depth: depth + 1))
    } else if try scanner.take("[") {
      let itemName = "each item of \(name)"
      var items: [JSONNode] = []
      while try hasItem(before: "]", openedAt: start, isFirst: items.isEmpty) {
        items.append(try self.value(named: itemName, depth: depth + 1))
      }
      value = .array(items)
    } else {
      value = try literal()
    }
    return JSONNode(value: value, file: scanner.file, line: start, name: name, keyLine: start)
  }

  private mutating func members(openedAt start: Int, depth: Int) throws(FileProblem) -> [JSONNode.Member] {
    var members: [JSONNode.Member] = []
    var keys: Set<String> = []
    while try hasItem(before: "}", openedAt: start, isFirst: members.isEmpty) {
      let keyLine = scanner.line
      let key = try key()
      guard isLenient || keys.insert(key).inserted else { throw scanner.problem("\"\(key)\" is given twice.") }
      guard try scanner.take(":") else {
        throw isLenient
          ? scanner.problem("a colon is missing after \"\(key)\". Add it.", line: keyLine)
          : unexpected("':' after \"\(key)\"")
      }
      var node = try value(named: "\"\(key)\"", depth: depth)
      node.keyLine = keyLine
      members.append((key, node))
    }
    return members
  }

  private mutating func key() throws(FileProblem) -> String {
    if let key = try scanner.quoted() { return key }
    guard isLenient else { throw unexpected("a key in double quotes") }
    return try word()
  }

  /// Passes the comma before an item, or the bracket after the last.
  private mutating func hasItem(
    before closer: Unicode.Scalar, openedAt start: Int, isFirst: Bool
  ) throws(FileProblem) -> Bool {
    let itemLine = scanner.line
    let hasComma = isFirst ? false : try scanner.take(",")
    let commaLine = scanner.line
    if try scanner.take(closer) {
      if hasComma, !isLenient {
        throw scanner.problem("JSON allows no comma before '\(closer)'. Remove it.", line: commaLine)
      }
      return false
    }
    if isLenient {
      guard let next = scanner.current else {
        throw scanner.problem("the bracket opened here is never closed. Add a \(closer).", line: start)
      }
      if next == "]" || next == "}" {
        throw scanner.problem("found a \(next), but the bracket opened on line \(start) needs a \(closer) first.")
      }
    }
    if isFirst || hasComma { return true }
    throw isLenient
      ? scanner.problem("a comma is missing after this value. Add it.", line: itemLine)
      : unexpected("',' or '\(closer)'")
  }

  private mutating func literal() throws(FileProblem) -> JSONNode.Value {
    let word = try word()
    if isLenient { return ["null", "none"].contains(word.lowercased()) ? .null : .string(word) }
    if word == "null" { return .null }
    if let flag = Bool(word) { return .bool(flag) }
    if word.allSatisfy({ "0123456789+-.eE".contains($0) }), let number = Double(word), number.isFinite {
      return .number(number)
    }
    throw scanner.problem("\(word) is not a JSON value. Text needs double quotes.")
  }

  private mutating func word() throws(FileProblem) -> String {
    let word = try scanner.word()
    guard word.isEmpty else { return word }
    throw isLenient
      ? scanner.problem("a value is missing before '\(scanner.current ?? " ")'. Add one, or remove the mark.")
      : unexpected("a value")
  }

  private func unexpected(_ wanted: String) -> FileProblem {
    guard let found = scanner.current else { return scanner.problem("expected \(wanted), but the file ends here.") }
    let advice =
      switch found {
      case "/", "#": " JSON has no comments."
      case "'", "“", "”", "‘", "’": " Use straight double quotes."
      default: ""
      }
    let shown = found.escaped(asASCII: found.properties.generalCategory == .control)
    return scanner.problem("expected \(wanted), but found \(shown).\(advice)")
  }
}
