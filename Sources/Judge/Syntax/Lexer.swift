/// Splits Swift source into tokens. It accepts any bytes: reporting malformed source is left to the compiler.
struct Lexer {
  /// A string literal that is open around the interpolation being read.
  struct Quote {
    var hashes: Int
    var isMultiline: Bool
    var openParentheses: Int = 0
  }

  let bytes: [UInt8]
  var position: Int = 0
  var quotes: [Quote] = []
  private var tokens: [Token] = []
  private var line: Int = 1
  private var lineStart: Int = 0
  private var counted: Int = 0

  static func tokens(in bytes: [UInt8]) -> [Token] {
    var lexer = Lexer(bytes: bytes)
    while lexer.position < bytes.count { lexer.advance() }
    return lexer.tokens
  }

  private init(bytes: [UInt8]) {
    self.bytes = bytes
  }

  /// The character at a byte offset if it is ASCII. The end of the source reads as a line break.
  subscript(offset: Int) -> Unicode.Scalar {
    offset < bytes.count ? Unicode.Scalar(bytes[offset]) : "\n"
  }

  private mutating func advance() {
    let start = position
    let (role, length) = CharacterRole.at(position, in: bytes)
    switch role {
    case .space: position += length
    case .word:
      skip(.word)
      emit(("0"..."9").contains(self[start]) ? .literal : .word, from: start)
    case .operator: readOperator()
    case .other: readPunctuation()
    }
  }

  private mutating func skip(_ role: CharacterRole) {
    while position < bytes.count {
      let next = CharacterRole.at(position, in: bytes)
      guard next.role == role else { return }
      position += next.length
    }
  }

  private mutating func readOperator() {
    let start = position
    if skipComment() { return }
    let followsOperand = tokens.last.map { $0.range.upperBound == start && !"([{,;:".contains($0.text) } ?? false
    let namesOperator = ["func", "operator"].contains(tokens.last?.text)
    while position < bytes.count {
      if self[position] == "/" {
        if self[position + 1] == "/" || self[position + 1] == "*" { break }
        // `try!/a/` is the one place where a regular expression touches the word before it.
        if !followsOperand || tokens.last?.text == "try", !namesOperator, let end = endOfBareRegex(at: position) {
          if position > start { emit(.operator, from: start) }
          let opening = position
          position = end
          return emit(.literal, from: opening)
        }
      }
      let next = CharacterRole.at(position, in: bytes)
      guard next.role == .operator else { break }
      position += next.length
    }
    emit(.operator, from: start)
  }

  private mutating func readPunctuation() {
    let start = position
    if start == 0, self[0] == "#", self[1] == "!" {
      while self[position] != "\n" { position += 1 }
      return
    }
    if skipDelimitedLiteral() { return emit(.literal, from: start) }
    position += 1
    switch self[start] {
    case "`":
      var end = position
      while self[end] != "`" && self[end] != "\n" { end += 1 }
      guard self[end] == "`" else { break }
      position = end + 1
      return emit(.word, from: start, text: bytes[(start + 1)..<end])
    case "." where self[position] == ".":
      while self[position] == "." || self[position] == "<" { position += 1 }
      return emit(.operator, from: start)
    case "(" where !quotes.isEmpty:
      quotes[quotes.count - 1].openParentheses += 1
    case ")" where !quotes.isEmpty:
      quotes[quotes.count - 1].openParentheses -= 1
      guard quotes[quotes.count - 1].openParentheses < 0 else { break }
      skipStringText(of: quotes.removeLast())
      return emit(.literal, from: start)
    default: break
    }
    emit(.punctuation, from: start)
  }

  private mutating func emit(_ kind: Token.Kind, from start: Int, text: ArraySlice<UInt8>? = nil) {
    position = min(position, bytes.count)
    while counted < start {
      if bytes[counted] == 0x0A { (line, lineStart) = (line + 1, counted + 1) }
      counted += 1
    }
    tokens.append(
      Token(
        kind: kind, text: String(decoding: text ?? bytes[start..<position], as: UTF8.self), line: line,
        column: start - lineStart + 1, range: start..<position))
  }
}
