/// What a piece of text is for. Only the terminal's own palette is used, and never black, white or yellow, so that
/// light and dark themes both work.
public enum Style: Sendable, Hashable {
  case plain, bold, italic, faint, selected
  case success, failure, warning, accent
  case keyword, literal, comment, added, removed
  /// The task in this column of a trace.
  case task(Int)
  /// Text that opens this address when it is clicked.
  case link(String)

  func applied(to text: String) -> String {
    let code: String
    switch self {
    case .plain: return text
    case .link(let address):
      return "\u{1B}]8;;\(Escape.terminal(address))\u{1B}\\\u{1B}[4m\(text)\u{1B}[0m\u{1B}]8;;\u{1B}\\"
    case .bold: code = "1"
    case .italic: code = "3"
    case .faint, .comment: code = "2"
    case .selected: code = "7"
    case .success: code = "1;32"
    case .failure: code = "1;31"
    case .warning: code = "1;35"
    case .accent: code = "36"
    case .keyword: code = "35"
    case .literal, .added: code = "32"
    case .removed: code = "31"
    case .task(let index): code = ["1;36", "1;35", "1;32", "1;34"][index % 4]
    }
    return "\u{1B}[\(code)m\(text)\u{1B}[0m"
  }
}

extension Character {
  /// How many columns a terminal gives it.
  var columns: Int {
    guard !isASCII, let first = unicodeScalars.first else { return 1 }
    if first.properties.isEmojiPresentation || unicodeScalars.contains("\u{FE0F}") { return 2 }
    switch first.value {
    case 0x0300...0x036F, 0x200B...0x200F, 0xFEFF: return 0
    case 0x1100...0x115F, 0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFE30...0xFE6F, 0xFF00...0xFF60,
      0xFFE0...0xFFE6, 0x20000...0x3FFFD:
      return 2
    default: return 1
    }
  }
}
