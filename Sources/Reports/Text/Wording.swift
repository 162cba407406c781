extension Int {
  /// With thousands separators, whatever the locale: "2,000".
  public var grouped: String {
    let digits = Array(String(magnitude))
    let groups = stride(from: digits.count, to: 0, by: -3).map { String(digits[Swift.max(0, $0 - 3)..<$0]) }
    return (self < 0 ? "-" : "") + groups.reversed().joined(separator: ",")
  }

  /// "1 check", or "3 checks".
  public func counting(_ noun: String) -> String { "\(grouped) \(noun)\(self == 1 ? "" : "s")" }
}

extension [Line] {
  /// Text that may have line breaks of its own, wrapped, with `indent` before every row.
  public init(wrapping text: String, _ style: Style = .plain, to width: Int, indent: Line = "") {
    self = Escape.terminal(text).split(separator: "\n", omittingEmptySubsequences: false).flatMap {
      Line(String($0), style).wrapped(to: width, first: indent, rest: indent)
    }
  }
}

extension Line {
  /// One of our own sentences, in which backticks mark code. They stay, so that plain text shows them too.
  public init(sentence: String) {
    let parts = sentence.split(separator: "`", omittingEmptySubsequences: false)
    guard !parts.count.isMultiple(of: 2) else {
      self.init(sentence)
      return
    }
    self = parts.enumerated().map { $0.isMultiple(of: 2) ? Line(String($1)) : Line("`\($1)`", .accent) }
      .joined(separator: "")
  }
}
