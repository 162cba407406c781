/// The names that a file declares, so that a learner's own `Thread` or `sleep()` trips no rule.
struct OwnNames {
  private static let valueKeywords: Set<String> = ["func", "var", "let", "case"]

  let topLevel: Set<String>
  /// Functions, variables and cases, members and local ones included.
  private(set) var all: Set<String> = []
  private(set) var aliases: Set<String> = []
  /// The index of each token that is the name in a declaration.
  private(set) var declarations: Set<Int>

  init(_ outline: Outline) {
    let tokens = outline.tokens
    topLevel = Set(outline.declarations.filter(\.owners.isEmpty).map(\.name))
    declarations = Set(outline.declarations.map(\.token))
    // A keyword in backticks, or after a dot, is only a name.
    for (index, token) in tokens.enumerated()
    where token.range.count == token.text.utf8.count && tokens.text(at: index - 1) != "." {
      if token.text == "typealias" { aliases.insert(tokens.text(at: index + 1)) }
      guard Self.valueKeywords.contains(token.text) else { continue }
      var name = index + 1
      while name < tokens.count, tokens[name].kind == .word {
        // In a pattern such as `case MainActor.shared`, the name is in use.
        if tokens.text(at: name + 1) == "." { break }
        declarations.insert(name)
        all.insert(tokens[name].text)
        guard token.text == "case", tokens.text(at: name + 1) == "," else { break }
        name += 2
      }
    }
  }
}
