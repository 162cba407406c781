/// A file as blocks of statements. It takes each line to begin one unless it plainly goes on from the last, which
/// holds for formatted code.
package struct Statements {
  /// The code between a pair of braces. Its ranges are of tokens.
  package struct Block {
    /// What is in front of the opening brace, in the same statement.
    package let head: Range<Int>
    /// From a closure's `in` or the opening brace, to the closing brace, with neither.
    package let body: Range<Int>
    package let statements: [Range<Int>]
  }

  private static let typeKeywords: Set<String> = [
    "class", "struct", "actor", "enum", "extension", "protocol", "switch",
  ]

  private let bytes: [UInt8]
  private let tokens: [Token]
  /// The bodies of functions, closures and control statements, in the order of their opening braces.
  package private(set) var blocks: [Block] = []

  package init(_ source: String) {
    bytes = Array(source.utf8)
    tokens = Outline(bytes).tokens
    for statement in split(tokens.indices) { findBlocks(in: statement) }
  }

  package var all: Range<Int> { tokens.indices }

  package func words(_ range: Range<Int>) -> [String] { range.map(tokens.text(at:)) }

  package func line(of index: Int) -> Int { tokens[index].line }

  package func closing(_ index: Int) -> Int? { tokens.closing(index) }

  package func text(_ range: Range<Int>) -> String {
    range.isEmpty ? "" : String(decoding: bytes[span(range)], as: UTF8.self)
  }

  /// The file with other text in the place of each range. They are in order, and none is empty.
  package func replacing(_ edits: [(range: Range<Int>, text: String)]) -> String {
    var result = bytes
    for (range, text) in edits.reversed() { result.replaceSubrange(span(range), with: text.utf8) }
    return String(decoding: result, as: UTF8.self)
  }

  private func span(_ range: Range<Int>) -> Range<Int> {
    tokens[range.lowerBound].range.lowerBound..<tokens[range.upperBound - 1].range.upperBound
  }

  private mutating func findBlocks(in statement: Range<Int>) {
    var index = statement.lowerBound
    while index < statement.upperBound {
      guard tokens[index].text == "{", let end = tokens.closing(index), end < statement.upperBound else {
        index += 1
        continue
      }
      let (head, body) = (statement.lowerBound..<index, afterSignature(of: index, end: end)..<end)
      let statements = split(body)
      let isType = words(head).contains(where: Self.typeKeywords.contains) && !words(head).contains("func")
      if !isType { blocks.append(Block(head: head, body: body, statements: statements)) }
      for inner in statements { findBlocks(in: inner) }
      index = end + 1
    }
  }

  private func afterSignature(of brace: Int, end: Int) -> Int {
    let stop = (brace + 1..<end).first {
      tokens[$0].line > tokens[brace].line || ["for", "{", "in"].contains(tokens[$0].text)
    }
    return stop.flatMap { tokens[$0].text == "in" ? $0 + 1 : nil } ?? brace + 1
  }

  private func split(_ range: Range<Int>) -> [Range<Int>] {
    var starts: [Int] = []
    var index = range.lowerBound
    while index < range.upperBound {
      if index == range.lowerBound || beginsStatement(index) { starts.append(index) }
      let opens = tokens[index].kind == .punctuation && ["(", "[", "{"].contains(tokens[index].text)
      index = ((opens ? tokens.closing(index) : nil) ?? index) + 1
    }
    return zip(starts, starts.dropFirst() + [range.upperBound]).map { $0..<$1 }
  }

  private func beginsStatement(_ index: Int) -> Bool {
    let (last, token) = (tokens[index - 1], tokens[index])
    let wantsMore =
      last.text == "," || (last.kind == .operator && !["?", "!", ">"].contains { last.text.hasSuffix($0) })
    return token.line > last.line && !wantsMore && token.kind != .operator && ![".", "else", "{"].contains(token.text)
  }
}
