import Toolchains

extension Outline {
  /// All of the file that another file's compiled code can depend on: its tokens, but for the bodies of functions.
  ///
  /// An incremental Swift build draws the same line. Spacing is kept only as far as it can change the meaning.
  var interface: String {
    var bodies = declarations.compactMap(\.body)[...]
    var text = ""
    var index = 0
    while index < tokens.count {
      if let body = bodies.first, body.lowerBound <= index {
        bodies.removeFirst()
        index = max(index, body.upperBound)
        text += "}\n"
      } else {
        let token = tokens[index]
        if index > 0, tokens[index - 1].range.upperBound < token.range.lowerBound {
          text += tokens[index - 1].line < token.line ? "\n" : " "
        }
        text += token.range.count == token.text.utf8.count ? token.text : "`\(token.text)`"
      }
      index += 1
    }
    return text
  }
}

extension SourceFile {
  /// The file with nothing inside the functions that `interface` leaves out.
  var withoutBodies: SourceFile {
    let outline = Outline(bytes)
    var inside = RangeSet<Int>()
    for body in outline.declarations.compactMap(\.body) {
      let (open, close) = (outline.tokens[body.lowerBound - 1], outline.tokens[body.upperBound])
      inside.insert(contentsOf: open.range.upperBound..<close.range.lowerBound)
    }
    return SourceFile(path: path, bytes: Array(bytes.removingSubranges(inside)))
  }

  /// Whether the two differ only inside functions.
  package func hasTheDeclarations(of other: SourceFile) -> Bool {
    Outline(bytes).interface == Outline(other.bytes).interface
  }
}
