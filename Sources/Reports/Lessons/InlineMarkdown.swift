import Foundation

extension Line {
  /// Text with Markdown's inline marks: code, emphasis and links. A mark that is never closed stays as it is.
  init(markdown: some StringProtocol) {
    self = ""
    var rest = String(markdown)[...]
    var plain = ""
    while let first = rest.first {
      let startsWord = plain.last.map { !$0.isLetter && !$0.isNumber } ?? true
      if first == "\\", let next = rest.dropFirst().first, next.isPunctuation || next.isSymbol {
        plain.append(next)
        rest = rest.dropFirst(2)
      } else if let (span, after) = Self.span(at: rest, startsWord: startsWord) {
        self += Line(plain) + span
        plain = ""
        rest = after
      } else {
        plain.append(rest.removeFirst())
      }
    }
    self += Line(plain)
  }

  private static func span(at text: Substring, startsWord: Bool) -> (Line, rest: Substring)? {
    switch text.first {
    case "`":
      let mark = String(text.prefix { $0 == "`" })
      return enclosed(in: text, by: mark, and: mark).map { (Line("`\($0)`", .accent), $1) }
    case "*" where startsWord, "_" where startsWord:
      let mark = String(text.prefix(2).prefix { $0 == text.first })
      guard let (inner, rest) = enclosed(in: text, by: mark, and: mark), inner.first != " ", inner.last != " "
      else { return nil }
      return (Line(markdown: inner).styled(mark.count == 2 ? .bold : .italic), rest)
    case "[":
      guard let (label, after) = enclosed(in: text, by: "[", and: "]"),
        let (address, rest) = enclosed(in: after, by: "(", and: ")")
      else { return nil }
      // Not every terminal follows links, so a web address is shown too.
      let shown = address.hasPrefix("http") ? " (" + Line(String(address), .link(String(address))) + ")" : ""
      return (Line(markdown: label) + shown, rest)
    default: return nil
    }
  }

  private static func enclosed(in text: Substring, by opening: String, and closing: String)
    -> (inner: Substring, rest: Substring)?
  {
    let body = text.dropFirst(opening.count)
    guard text.hasPrefix(opening), let end = body.firstRange(of: closing), end.lowerBound > body.startIndex else {
      return nil
    }
    return (body[..<end.lowerBound], body[end.upperBound...])
  }
}
