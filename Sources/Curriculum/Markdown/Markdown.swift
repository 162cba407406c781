import Foundation

/// Splits the Markdown that lessons use into blocks. Any text parses: what is not recognised is a paragraph.
public struct Markdown {
  private static let deepestNesting: Int = 16

  private var rest: ArraySlice<MarkdownLine>
  private let depth: Int

  public static func blocks(in text: String) -> [MarkdownBlock] {
    let lines = PlainText.lines(of: PlainText.decode(Array(text.utf8)))
    var parser = Markdown(rest: lines.enumerated().map { MarkdownLine(number: $0 + 1, text: $1) }[...], depth: 0)
    return parser.blocks()
  }

  private mutating func blocks() -> [MarkdownBlock] {
    var blocks: [MarkdownBlock] = []
    while let line = rest.popFirst() {
      if !line.isBlank { blocks.append(MarkdownBlock(content(startingAt: line), line: line.number)) }
    }
    return blocks
  }

  private func nested(_ lines: [MarkdownLine]) -> [MarkdownBlock] {
    var parser = Markdown(rest: lines[...], depth: depth + 1)
    return parser.blocks()
  }

  private mutating func take(while belongs: (MarkdownLine) -> Bool) -> [MarkdownLine] {
    let lines = rest.prefix(while: belongs)
    rest.removeFirst(lines.count)
    return Array(lines)
  }

  private mutating func content(startingAt line: MarkdownLine) -> MarkdownBlock.Content {
    if let (level, text) = line.heading { return .heading(level: level, text: text) }
    if let (marks, words) = line.fence {
      let code = take { !$0.closes(fence: marks) }.map { $0.unindented(by: line.indent).text }
      _ = rest.popFirst()
      return .fence(words: words, code: code.joined(separator: "\n"))
    }
    if line.isRule { return .rule }
    if line.trimmed.contains("|"), rest.first?.isTableRule == true { return table(header: line.cells) }
    if depth < Self.deepestNesting {
      if line.opensDetails { return details(startingAt: line) }
      if let item = line.listItem { return .list(start: item.number, items: items(startingAt: line)) }
      if line.isQuote {
        let lines = [line] + take(while: \.isQuote)
        return .quote(nested(lines.map { MarkdownLine(number: $0.number, text: $0.trimmed.dropFirst()) }))
      }
    }
    var lines = [line.trimmed]
    while let next = rest.first, !next.interruptsParagraph, rest.dropFirst().first?.isTableRule != true {
      lines.append(rest.removeFirst().trimmed)
    }
    return .paragraph(lines.joined(separator: " "))
  }

  private mutating func table(header: [String]) -> MarkdownBlock.Content {
    rest.removeFirst()
    let blanks = [String](repeating: "", count: header.count)
    let rows = take { $0.trimmed.contains("|") }.map { Array(($0.cells + blanks).prefix(header.count)) }
    return .table(header: header, rows: rows)
  }

  private mutating func items(startingAt first: MarkdownLine) -> [[MarkdownBlock]] {
    var items: [[MarkdownBlock]] = []
    var line = first
    while let item = line.listItem {
      var lines = [MarkdownLine(number: line.number, text: item.text)]
      while let next = rest.first {
        let wraps = lines.last?.isBlank == false && !next.interruptsParagraph && next.listItem == nil
        guard next.isBlank || next.indent >= line.indent + 2 || wraps else { break }
        lines.append(rest.removeFirst().unindented(by: item.width))
      }
      items.append(nested(lines))
      guard let next = rest.first?.listItem, (next.number == nil) == (item.number == nil) else { break }
      line = rest.removeFirst()
    }
    return items
  }

  private mutating func details(startingAt first: MarkdownLine) -> MarkdownBlock.Content {
    var lines = [MarkdownLine(number: first.number, text: first.trimmed.drop { $0 != ">" }.dropFirst())]
    if !first.trimmed.hasSuffix("</details>") {
      lines += take { !$0.trimmed.hasSuffix("</details>") }
      lines += rest.popFirst().map { [$0] } ?? []
    }
    if let last = lines.last, last.trimmed.hasSuffix("</details>") {
      lines[lines.count - 1] = MarkdownLine(number: last.number, text: last.trimmed.dropLast("</details>".count))
    }
    var summary = "Details"
    if let index = lines.firstIndex(where: { !$0.isBlank }), lines[index].trimmed.hasPrefix("<summary>") {
      let parts = lines[index].trimmed.dropFirst("<summary>".count).components(separatedBy: "</summary>")
      summary = parts[0]
      lines[index] = MarkdownLine(number: lines[index].number, text: parts.dropFirst().joined())
    }
    return .details(summary: summary, blocks: nested(lines))
  }
}
