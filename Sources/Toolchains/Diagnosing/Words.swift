extension StringProtocol where SubSequence == Substring {
  /// The names, keywords and numbers in a piece of code.
  package var words: [Substring] { split { !$0.isLetter && !$0.isNumber && $0 != "_" } }

  /// Whether a line of code may hold an import. A comment with that word counts too.
  var isImport: Bool { words.contains("import") }
}
