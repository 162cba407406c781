extension Story {
  /// Moves the read in `let old = total` to its own line.
  ///
  /// The compiler gives no line to any part of such a statement, so the read seems to belong to the next one. It is
  /// the first half of most lost updates, and is recognised by the name that the writes to the same memory use.
  static func placingCopies(_ beats: [Beat], lines: LineTable) -> [Beat] {
    let users = Dictionary(grouping: beats.filter { $0.mark.object != nil }) { $0.mark.object }
    return beats.map { beat in
      guard beat.mark.kind == .read, let address = beat.mark.frames.first, lines.hasNoLine(at: address),
        let uses = users[beat.mark.object]
      else { return beat }
      let copies = copies(before: beat.place).filter { copy in !uses.contains { $0.place == copy.place } }
      // The next statement may read the variable too, from a later address.
      guard !copies.isEmpty,
        !uses.contains(where: { $0.place == beat.place && $0.mark.frames.first ?? .max < address })
      else { return beat }
      let written = Set(uses.filter { $0.mark.kind == .write }.flatMap { $0.place.code.words })
      let copy = copies.last { !written.isDisjoint(with: $0.names) }
      return copy.map { Beat(mark: beat.mark, place: $0.place) } ?? beat
    }
  }

  /// The statements just before a line that do nothing but copy variables, nearest first.
  private static func copies(before place: LineTable.Place) -> [(place: LineTable.Place, names: [Substring])] {
    var copies: [(place: LineTable.Place, names: [Substring])] = []
    for line in (1..<max(1, place.line)).reversed() {
      let code = place.file.line(line) ?? ""
      let statement = code.split(separator: "//", omittingEmptySubsequences: false)[0].drop(while: \.isWhitespace)
      if statement.isEmpty { continue }
      guard statement.hasPrefix("let ") || statement.hasPrefix("var "), let equals = statement.firstIndex(of: "=")
      else { break }
      let value = statement[equals...].dropFirst().drop { $0 == " " || $0 == "(" }
      guard value.allSatisfy({ $0.isLetter || $0.isNumber || "_., )".contains($0) }), !value.words.contains("await")
      else { break }
      let copy = LineTable.Place(file: place.file, line: line, column: 0, code: code)
      copies.append((copy, value.words.filter { $0 != "self" }))
    }
    return copies
  }
}

extension StringProtocol where SubSequence == Substring {
  /// The names, keywords and numbers in a piece of code.
  var words: [Substring] { split { !$0.isLetter && !$0.isNumber && $0 != "_" } }
}
