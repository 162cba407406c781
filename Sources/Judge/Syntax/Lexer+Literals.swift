/// The stretches of source that are text and not code: comments, strings and regular expressions.
extension Lexer {
  mutating func skipComment() -> Bool {
    guard self[position] == "/" else { return false }
    if self[position + 1] == "/" {
      while self[position] != "\n" { position += 1 }
      return true
    }
    guard self[position + 1] == "*" else { return false }
    var depth = 0
    repeat {
      switch (self[position], self[position + 1]) {
      case ("/", "*"): (depth, position) = (depth + 1, position + 2)
      case ("*", "/"): (depth, position) = (depth - 1, position + 2)
      default: position += 1
      }
    } while depth > 0 && position < bytes.count
    return true
  }

  /// Skips a `#/regex/#`, or a string as far as its end or its first interpolation.
  mutating func skipDelimitedLiteral() -> Bool {
    var hashes = 0
    while self[position + hashes] == "#" { hashes += 1 }
    let opening = position + hashes
    if self[opening] == "/", hashes > 0, let end = endOfExtendedRegex(at: opening, hashes: hashes) {
      position = end
      return true
    }
    guard self[opening] == "\"" else { return false }
    // `#"""#` is a raw string that holds one quotation mark.
    let isMultiline = has("\"", times: 3, at: opening) && !(hashes > 0 && closesOnLine(opening + 2, hashes: hashes))
    position = opening + (isMultiline ? 3 : 1)
    skipStringText(of: Quote(hashes: hashes, isMultiline: isMultiline))
    return true
  }

  mutating func skipStringText(of quote: Quote) {
    let marks = quote.isMultiline ? 3 : 1
    while position < bytes.count, quote.isMultiline || self[position] != "\n" {
      if self[position] == "\\", has("#", times: quote.hashes, at: position + 1) {
        position += quote.hashes + 2
        if self[position - 1] == "(" {
          return quotes.append(Quote(hashes: quote.hashes, isMultiline: quote.isMultiline))
        }
      } else if has("\"", times: marks, at: position), has("#", times: quote.hashes, at: position + marks) {
        position += marks + quote.hashes
        return
      } else {
        position += 1
      }
    }
  }

  /// Tells `/regex/` from division as SE-0354 does: no space just inside a slash, and no unbalanced `)`.
  func endOfBareRegex(at opening: Int) -> Int? {
    var index = opening + 1
    var (parentheses, classes) = (0, 0)
    var endsInSpace = false
    guard self[index] != " ", self[index] != "\t" else { return nil }
    while self[index] != "/" {
      switch self[index] {
      case "\n": return nil
      case "[": classes += 1
      case "]": classes = max(classes - 1, 0)
      case "(" where classes == 0: parentheses += 1
      case ")" where classes == 0: parentheses -= 1
      default: break
      }
      guard parentheses >= 0 else { return nil }
      endsInSpace = self[index] == " " || self[index] == "\t"
      index += self[index] == "\\" ? 2 : 1
    }
    let startsComment = self[index + 1] == "/" || self[index + 1] == "*"
    return endsInSpace || startsComment ? nil : index + 1
  }

  private func endOfExtendedRegex(at opening: Int, hashes: Int) -> Int? {
    var index = opening + 1
    while index < bytes.count {
      if self[index] == "/", has("#", times: hashes, at: index + 1) { return index + 1 + hashes }
      index += self[index] == "\\" ? 2 : 1
    }
    return nil
  }

  private func closesOnLine(_ start: Int, hashes: Int) -> Bool {
    var index = start
    while self[index] != "\n" {
      if self[index] == "\"", has("#", times: hashes, at: index + 1) { return true }
      index += 1
    }
    return false
  }

  private func has(_ character: Unicode.Scalar, times: Int, at start: Int) -> Bool {
    var matched = 0
    while matched < times, self[start + matched] == character { matched += 1 }
    return matched == times
  }
}
