import Curriculum
import TestSupport
import Testing

@Suite struct MarkdownTests {
  @Test func eachKindOfBlockIsFoundAtItsLine() {
    let text = """
      # Title
      One line
      2. and its wrap.
      - first
        wrapped
        - inner
      - second

      | a | b |
      |---|:-:|
      | `x \\| y` |
      ```swift error app
      # not a heading

        indented
      ```
      <details><summary>Answer</summary>

      > quoted
      </details>

      3. three
      ---
      """
    func paragraph(_ text: String, _ line: Int) -> MarkdownBlock { MarkdownBlock(.paragraph(text), line: line) }
    let inner = MarkdownBlock(.list(start: nil, items: [[paragraph("inner", 6)]]), line: 6)
    let quote = MarkdownBlock(.quote([paragraph("quoted", 19)]), line: 19)
    let expected = [
      MarkdownBlock(.heading(level: 1, text: "Title"), line: 1),
      paragraph("One line 2. and its wrap.", 2),
      MarkdownBlock(
        .list(start: nil, items: [[paragraph("first wrapped", 4), inner], [paragraph("second", 7)]]), line: 4),
      MarkdownBlock(.table(header: ["a", "b"], rows: [["`x | y`", ""]]), line: 9),
      MarkdownBlock(.fence(words: ["swift", "error", "app"], code: "# not a heading\n\n  indented"), line: 12),
      MarkdownBlock(.details(summary: "Answer", blocks: [quote]), line: 17),
      MarkdownBlock(.list(start: 3, items: [[paragraph("three", 22)]]), line: 22),
      MarkdownBlock(.rule, line: 23),
    ]
    #expect(Markdown.blocks(in: text) == expected)
    #expect(Markdown.blocks(in: "\u{FEFF}" + text.replacing("\n", with: "\r\n")) == expected)
  }

  @Test func aFenceInAListLosesTheListsIndentation() {
    let blocks = Markdown.blocks(in: "1. Try:\n\n   ```swift\n   if x {\n     y()\n   }\n   ```").flatMap(\.flattened)
    #expect(blocks.last?.content == .fence(words: ["swift"], code: "if x {\n  y()\n}"))
  }

  @Test func hintsAreSplitAtTheirHeadings() {
    let hints = Hint.parse("# Hints\n## Notice\nOne\n\n## Act\n```text\n## no\n```\n")
    #expect(hints == [Hint(title: "Notice", text: "One"), Hint(title: "Act", text: "```text\n## no\n```")])
  }

  @Test func noWordIsLostOrReordered() {
    var random = SeededGenerator(seed: 3)
    let starts = ["", "", "- ", "  - ", "1. ", "# ", "> ", "  ", "\t", "```\n", "\n", "<details>\n", "</details>\n"]
    for _ in 0..<500 {
      let words = (0..<12).map { "w\($0)" }
      let text = words.map { starts.randomElement(using: &random)! + $0 }.joined(separator: "\n")
      let found = Markdown.blocks(in: text).flatMap(\.flattened).map { block in
        switch block.content {
        case .heading(_, let text), .paragraph(let text), .fence(_, let text): text
        default: ""
        }
      }
      #expect(
        found.joined(separator: " ").split(whereSeparator: \.isWhitespace).filter { $0.first == "w" }.map(String.init)
          == words)
    }
  }

  @Test func deepNestingEnds() {
    #expect(Markdown.blocks(in: String(repeating: "> ", count: 2000) + "x").count == 1)
  }
}
