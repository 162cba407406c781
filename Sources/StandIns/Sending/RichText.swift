/// Stands in for `NSMutableAttributedString`. It is a mutable class, so it is not Sendable.
public final class RichText {
  public let string: String
  private var boldWords: Set<Substring> = []

  public init(_ string: String) { self.string = string }

  /// Sets each occurrence of a whole word in bold.
  public func embolden(_ word: String) { boldWords.insert(word[...]) }

  /// What the user sees, with asterisks round each bold word.
  public var rendered: String {
    string.split(separator: " ").map { boldWords.contains($0) ? "*\($0)*" : String($0) }.joined(separator: " ")
  }
}
