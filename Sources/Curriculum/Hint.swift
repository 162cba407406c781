import Foundation

/// One step of an exercise's help.
public struct Hint: Sendable, Equatable {
  public static let titles: [String] = ["Notice", "Understand", "Act"]

  public let title: String
  /// Markdown.
  public let text: String

  public init(title: String, text: String) {
    self.title = title
    self.text = text
  }

  /// Splits `hints.md` at its second-level headings.
  public static func parse(_ markdown: String) -> [Hint] {
    let lines = PlainText.lines(of: PlainText.decode(Array(markdown.utf8)))
    let headings: [(title: String, line: Int)] = Markdown.blocks(in: markdown).compactMap { block in
      guard case .heading(2, let title) = block.content else { return nil }
      return (title, block.line)
    }
    return zip(headings, headings.dropFirst().map { $0.line - 1 } + [lines.count]).map { heading, end in
      let text = lines[heading.line..<end].joined(separator: "\n")
      return Hint(title: heading.title, text: text.trimmingCharacters(in: .whitespacesAndNewlines))
    }
  }
}
