import Foundation

/// One line of Markdown, and the kinds of block that it could start.
struct MarkdownLine {
  let number: Int
  let text: String
  let trimmed: String

  init(number: Int, text: some StringProtocol) {
    self.number = number
    self.text = String(text)
    trimmed = text.trimmingCharacters(in: .whitespaces)
  }

  var isBlank: Bool { trimmed.isEmpty }
  var indent: Int { text.prefix { $0 == " " || $0 == "\t" }.reduce(0) { $0 + ($1 == "\t" ? 4 : 1) } }

  func unindented(by columns: Int) -> MarkdownLine {
    var rest = text[...]
    var removed = 0
    while removed < columns, let first = rest.first, first == " " || first == "\t" {
      removed += first == "\t" ? 4 : 1
      rest.removeFirst()
    }
    return MarkdownLine(number: number, text: rest)
  }

  var heading: (level: Int, text: String)? {
    let level = trimmed.prefix { $0 == "#" }.count
    let rest = trimmed.dropFirst(level)
    guard (1...6).contains(level), rest.first?.isWhitespace ?? true else { return nil }
    return (level, rest.trimmingCharacters(in: .whitespaces))
  }

  var fence: (marks: String, words: [String])? {
    guard let mark = trimmed.first, mark == "`" || mark == "~" else { return nil }
    let marks = trimmed.prefix { $0 == mark }
    let rest = trimmed.dropFirst(marks.count)
    guard marks.count >= 3, !rest.contains("`") else { return nil }
    return (String(marks), rest.split(whereSeparator: \.isWhitespace).map(String.init))
  }

  func closes(fence marks: String) -> Bool { fence.map { $0.marks.hasPrefix(marks) && $0.words.isEmpty } ?? false }

  var isRule: Bool {
    guard let mark = trimmed.first, "-*_".contains(mark) else { return false }
    return trimmed.allSatisfy { $0 == mark || $0 == " " } && trimmed.count { $0 == mark } >= 3
  }

  /// `width` is the column at which the item's content starts.
  var listItem: (number: Int?, width: Int, text: Substring)? {
    let marker = trimmed.prefix { !$0.isWhitespace }
    let rest = trimmed.dropFirst(marker.count).drop(while: \.isWhitespace)
    let width = indent + marker.count + 1
    if ["-", "*", "+"].contains(marker) { return isRule ? nil : (nil, width, rest) }
    guard marker.last == "." || marker.last == ")", marker.count <= 10, marker.dropLast().allSatisfy(\.isNumber)
    else { return nil }
    return Int(marker.dropLast()).map { ($0, width, rest) }
  }

  var isQuote: Bool { trimmed.hasPrefix(">") }
  var opensDetails: Bool { trimmed.hasPrefix("<details>") || trimmed.hasPrefix("<details ") }

  /// Whether this line ends the paragraph before it. A wrapped line that starts with "2." does not.
  var interruptsParagraph: Bool {
    isBlank || heading != nil || fence != nil || isRule || isQuote || opensDetails
      || listItem.map { $0.number ?? 1 == 1 } ?? false
  }

  var isTableRule: Bool { trimmed.contains("|") && trimmed.contains("-") && trimmed.allSatisfy { "|-: ".contains($0) } }

  var cells: [String] {
    var cells = [""]
    for character in trimmed.dropFirst(trimmed.hasPrefix("|") ? 1 : 0) {
      if character == "|", !cells[cells.count - 1].hasSuffix("\\") {
        cells.append("")
      } else {
        if character == "|" { cells[cells.count - 1].removeLast() }
        cells[cells.count - 1].append(character)
      }
    }
    if cells.count > 1, cells.last == "" { cells.removeLast() }
    return cells.map { $0.trimmingCharacters(in: .whitespaces) }
  }
}
