/// A piece of Swift source. Comments and white space make no tokens.
struct Token: Sendable, Equatable {
  enum Kind: Sendable {
    /// An identifier or a keyword.
    case word
    /// A number, a regular expression, or the text of a string between its interpolations.
    case literal
    case `operator`
    case punctuation
  }

  var kind: Kind
  /// As written, but for an identifier's backticks. A string's text keeps its delimiters, so it equals no word.
  var text: String
  var line: Int
  /// Counted in bytes from 1, as the compiler does.
  var column: Int
  /// Where the token is in the source's bytes.
  var range: Range<Int>
}

extension [Token] {
  /// The text of the token at `index`, which is empty beyond either end.
  func text(at index: Int) -> String {
    index >= 0 && index < count ? self[index].text : ""
  }

  /// The index of the bracket that closes the one at `index`.
  func closing(_ index: Int) -> Int? {
    var depth = 0
    var position = index
    while position < count {
      if self[position].kind == .punctuation {
        switch self[position].text {
        case "(", "[", "{": depth += 1
        case ")", "]", "}": depth -= 1
        default: break
        }
        if depth == 0 { return position }
      }
      position += 1
    }
    return nil
  }
}
