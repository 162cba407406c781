/// A named declaration at the top of a file or in a type. Local declarations are left out.
struct Declaration: Sendable {
  /// Such as `actor`, `func` or `let`.
  var keyword: String
  var name: String
  /// The index of the name's token.
  var token: Int
  /// The types or extensions around it, outermost first.
  var owners: [String]
  var isPublic: Bool
  /// A function's argument labels, as in `(for:_:)`.
  var labels: String = ""
  /// The tokens between a function's braces, unless its callers depend on them for an opaque result type.
  var body: Range<Int>?

  /// Such as `Account.withdraw(_:)`. A property and a function with the same name differ.
  var signature: String { (owners + [name]).joined(separator: ".") + labels }
}

/// The declarations of a file, found from its tokens and its brackets alone.
struct Outline: Sendable {
  static let typeKeywords: Set<String> = ["actor", "class", "struct", "enum", "protocol"]
  private static let otherKeywords: Set<String> = ["func", "var", "let", "case", "typealias", "macro", "extension"]
  private static let starters: Set<String> = typeKeywords.union(otherKeywords).union(["init", "deinit", "subscript"])

  let tokens: [Token]
  private(set) var declarations: [Declaration] = []
  /// Each imported module's name, as the index of its token.
  private(set) var imports: [Int] = []

  init(_ bytes: [UInt8]) {
    tokens = Lexer.tokens(in: bytes)
    var scopes: [(name: String, isPublic: Bool)] = []
    var opening: (name: String, isPublic: Bool)?
    var isPublic = false
    var index = 0
    while index < tokens.count {
      let text = tokens[index].text
      if tokens[index].kind == .punctuation {
        if text == "{", let scope = opening {
          scopes.append(scope)
          opening = nil
        } else if text == "{" || text == "(" || text == "[" {
          index = tokens.closing(index) ?? tokens.count
        } else if text == "}" {
          _ = scopes.popLast()
        }
      } else if text == "public" || text == "open" {
        isPublic = true
      } else if text == "import" {
        index += Self.starters.contains(tokens.text(at: index + 1)) ? 2 : 1
        if index < tokens.count { imports.append(index) }
      } else if startsDeclaration(at: index) {
        index += 1
        var declaration = Declaration(
          keyword: text, name: tokens[index].text, token: index, owners: scopes.map(\.name),
          isPublic: isPublic || scopes.last?.isPublic == true)
        if text == "extension" {
          // `Module.Outer.Inner` is known by its last part.
          while tokens.text(at: index + 1) == "." { index += 2 }
          opening = (tokens.text(at: index), isPublic)
        } else {
          if text == "func" { readSignature(of: &declaration) }
          if Self.typeKeywords.contains(text) { opening = (declaration.name, false) }
          declarations.append(declaration)
        }
        isPublic = false
      } else if Self.starters.contains(text) && text != "class" {
        isPublic = false
      }
      index += 1
    }
  }

  func imports(_ module: String) -> Bool { imports.contains { tokens[$0].text == module } }

  private func startsDeclaration(at index: Int) -> Bool {
    let keyword = tokens[index].text
    guard Self.typeKeywords.contains(keyword) || Self.otherKeywords.contains(keyword), index + 1 < tokens.count,
      tokens[index].range.count == keyword.utf8.count, tokens.text(at: index - 1) != "."
    else { return false }
    let name = tokens[index + 1]
    // `actor` and `macro` are also ordinary names, and `class` is also a modifier.
    if keyword == "actor" || keyword == "macro", name.line != tokens[index].line { return false }
    if keyword == "class", ["func", "var", "let", "subscript", "override", "final"].contains(name.text) {
      return false
    }
    return name.kind == .word || (keyword == "func" && name.kind == .operator)
  }

  private func readSignature(of function: inout Declaration) {
    guard let open = tokens[function.token...].firstIndex(where: { $0.text == "(" }), let close = tokens.closing(open)
    else { return }
    var labels = ""
    var index = open
    while index < close {
      if index == open || tokens[index].text == ",", [2, 3].contains(where: { tokens.text(at: index + $0) == ":" }) {
        labels += tokens[index + 1].text + ":"
      }
      index += 1
      if index < close, ["(", "[", "{"].contains(tokens[index].text) { index = tokens.closing(index) ?? close }
    }
    function.labels = "(\(labels))"
    // A protocol's requirement has no body, and runs into the next declaration or the closing brace.
    let end = tokens[close...].firstIndex {
      $0.text == "{" || $0.text == "}" || $0.text == "some" || Self.starters.contains($0.text)
    }
    if let end, tokens[end].text == "{", let last = tokens.closing(end) { function.body = (end + 1)..<last }
  }
}
