import Curriculum

/// A lesson, an overview or a hint, laid out for a terminal.
public struct LessonReport {
  /// Prose that is wider than this is hard to read.
  public static let widestProse: Int = 100

  private let width: Int
  /// Whether the answers to an overview's questions are shown.
  private let revealsAnswers: Bool

  public init(width: Int, revealsAnswers: Bool = true) {
    self.width = max(1, min(width, Self.widestProse))
    self.revealsAnswers = revealsAnswers
  }

  public func lines(of markdown: String) -> [Line] { lines(of: Markdown.blocks(in: markdown)) }

  public func lines(of hint: Hint, number: Int, total: Int) -> [Line] {
    Line("Hint \(number) of \(total): \(hint.title)", .warning).wrapped(to: width) + lines(of: hint.text)
  }

  private func lines(of blocks: [MarkdownBlock]) -> [Line] { .paragraphs(blocks.map { lines(of: $0.content) }) }

  private func lines(of content: MarkdownBlock.Content) -> [Line] {
    switch content {
    case .heading(let level, let text):
      let rows = Line(markdown: text).styled(.bold).wrapped(to: width)
      return level > 2 ? rows : rows + [rule(level == 1 ? "═" : "─", width: rows.map(\.width).max() ?? 0)]
    case .paragraph(let text): return Line(markdown: text).wrapped(to: width)
    case .rule: return [rule("─", width: width)]
    case .fence(let words, let code): return fence(words, code: code)
    case .table(let header, let rows): return table(header: header, rows: rows)
    case .quote(let blocks): return nested(blocks, first: Line("│ ", .faint), rest: Line("│ ", .faint))
    case .list(let start, let items):
      return items.enumerated().flatMap { index, blocks in
        let marker = Line(start.map { "\($0 + index). " } ?? "• ", .accent)
        return nested(blocks, first: marker, rest: Line(spaces: marker.width))
      }
    case .details(let summary, let blocks):
      let title = Line(markdown: summary).styled(.bold)
      guard revealsAnswers else { return (title + Line(" (hidden)", .faint)).wrapped(to: width, first: "▸ ") }
      return title.wrapped(to: width, first: "▾ ") + nested(blocks, first: "  ", rest: "  ")
    }
  }

  private func rule(_ mark: String, width: Int) -> Line { Line(String(repeating: mark, count: width), .faint) }

  private func nested(_ blocks: [MarkdownBlock], first: Line, rest: Line) -> [Line] {
    LessonReport(width: width - first.width, revealsAnswers: revealsAnswers).lines(of: blocks).enumerated()
      .map { ($0 == 0 ? first : rest) + $1 }
  }

  /// What the words on a fence claim of its code.
  static func label(ofFence words: [String]) -> String {
    let labels = [
      "error": "does not compile", "uncompiled": "not compiled here", "diagnostic": "the compiler says",
      "output": "every possible outcome", "app": "app profile", "library": "library profile",
      "nonsending": "NonisolatedNonsendingByDefault", "minimal": "Swift 5 mode, minimal checking",
      "targeted": "Swift 5 mode, targeted checking", "complete": "Swift 5 mode, complete checking",
      "quiet": "no warning",
    ]
    return words.compactMap { labels[$0] }.joined(separator: ", ")
  }

  private func fence(_ words: [String], code: String) -> [Line] {
    let label = Self.label(ofFence: words)
    let bar = Line("  │ ", words.contains("error") || words.first == "diagnostic" ? .removed : .faint)
    return (label.isEmpty ? [] : Line(label, .faint).wrapped(to: width, first: Line("  ╭ ", .faint)))
      + PlainText.lines(of: code).flatMap { text in
        let hanging = Line(spaces: words.first == "swift" ? min(text.prefix { $0 == " " }.count + 4, width / 3) : 0)
        return (words.first == "swift" ? Highlighter.line(text) : Line(text))
          .wrapped(to: width, first: bar, rest: bar + hanging)
      }
  }

  private func table(header: [String], rows: [[String]]) -> [Line] {
    let titles = header.map { Line(markdown: $0).styled(.bold) }
    let cells = rows.map { $0.map { Line(markdown: $0) } }
    var widths = header.indices.map { column in ([titles] + cells).map { $0[column].width }.max() ?? 0 }
    let room = width - 2 * (widths.count - 1)
    guard widths.map({ min($0, 12) }).reduce(0, +) <= room else {
      return .paragraphs(cells.map { zip(titles, $0).flatMap { ($0 + ": " + $1).wrapped(to: width) } })
    }
    while widths.reduce(0, +) > room, let widest = widths.indices.max(by: { widths[$0] < widths[$1] }) {
      widths[widest] -= 1
    }
    func lines(of row: [Line]) -> [Line] {
      let columns: [[Line]] = zip(row, widths).map { $0.wrapped(to: $1) }
      let height: Int = columns.map(\.count).max() ?? 0
      return (0..<height).map { (index: Int) -> Line in
        let cells: [Line] = columns.map { index < $0.count ? $0[index] : Line("") }
        return zip(cells, widths).map { $0.padded(to: $1) }.joined(separator: "  ")
      }
    }
    let underline: Line = widths.map { rule("─", width: $0) }.joined(separator: "  ")
    return lines(of: titles) + [underline] + cells.flatMap(lines(of:))
  }
}
