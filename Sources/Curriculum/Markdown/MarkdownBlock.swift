/// A block of a lesson. Text keeps its inline marks, and its soft line breaks are spaces.
public struct MarkdownBlock: Sendable, Equatable {
  public enum Content: Sendable, Equatable {
    case heading(level: Int, text: String)
    case paragraph(String)
    /// `start` is the first item's number, or nil for bullets. Each item holds blocks of its own.
    case list(start: Int?, items: [[MarkdownBlock]])
    /// Every row has as many cells as the header.
    case table(header: [String], rows: [[String]])
    /// `words` follow the opening fence, such as `["swift", "error"]`.
    case fence(words: [String], code: String)
    case details(summary: String, blocks: [MarkdownBlock])
    case quote([MarkdownBlock])
    case rule
  }

  public let content: Content
  /// Where the block starts, from 1.
  public let line: Int

  public init(_ content: Content, line: Int) {
    self.content = content
    self.line = line
  }

  /// This block, then every block inside it, in reading order.
  public var flattened: [MarkdownBlock] {
    switch content {
    case .list(_, let items): [self] + items.joined().flatMap(\.flattened)
    case .details(_, let blocks), .quote(let blocks): [self] + blocks.flatMap(\.flattened)
    case .heading, .paragraph, .table, .fence, .rule: [self]
    }
  }
}
