import Curriculum
import Foundation

/// A right answer with one change that should make it wrong.
struct Mutant: Sendable, Equatable {
  /// What was done, in words that do not depend on its line.
  let name: String
  /// Where the change is in the right answer.
  let line: Int
  /// The change as a diff. Where one of the solution's changes is undone, it is from the starter to the solution.
  let change: [String]
  let text: String

  /// One mutant for each run of changed lines, with those undone. Comments, blank lines and spacing are not changes.
  static func all(starter: String, solution: String) -> [Mutant] {
    let lines = PlainText.lines(of: solution)
    var changes: [[Hunk]] = []
    for hunk in Hunk.all(from: PlainText.lines(of: starter), to: lines) {
      // Lines that moved are removed in one place and inserted in another, and that is one change.
      if let move = changes.firstIndex(where: { $0.count == 1 && $0[0].isOpposite(of: hunk) }) {
        changes[move].append(hunk)
      } else {
        changes.append([hunk])
      }
    }
    return changes.map { hunks in
      var undone = lines
      for hunk in hunks.reversed() { undone.replaceSubrange(hunk.range, with: hunk.before.map(\.text)) }
      let diff = hunks.flatMap { hunk in hunk.before.map { "- \($0.text)" } + hunk.after.map { "+ \($0.text)" } }
      return Mutant(
        name: "undo `\(diff[0].singleSpaced)`", line: hunks[0].range.lowerBound + 1, change: diff,
        text: undone.joined(separator: "\n"))
    }
  }

  /// Whether two programs differ only in comments and spacing.
  static func haveSameCode(_ one: String, _ other: String) -> Bool {
    CodeLine.all(in: PlainText.lines(of: one)).code == CodeLine.all(in: PlainText.lines(of: other)).code
  }
}

/// A run of the starter's lines, and the run that the solution has in its place.
private struct Hunk {
  let before: [CodeLine]
  let after: [CodeLine]
  /// The solution's lines that `after` spans.
  let range: Range<Int>

  static func all(from oldLines: [String], to newLines: [String]) -> [Hunk] {
    let (old, new) = (CodeLine.all(in: oldLines), CodeLine.all(in: newLines))
    var removed: Set<Int> = []
    var inserted: Set<Int> = []
    for change in new.map(\.code).difference(from: old.map(\.code)) {
      switch change {
      case .remove(let offset, _, _): removed.insert(offset)
      case .insert(let offset, _, _): inserted.insert(offset)
      }
    }
    var hunks: [Hunk] = []
    var (i, j) = (0, 0)
    while i < old.count || j < new.count {
      let (firstOld, firstNew) = (i, j)
      while removed.contains(i) { i += 1 }
      while inserted.contains(j) { j += 1 }
      let (before, after) = (Array(old[firstOld..<i]), Array(new[firstNew..<j]))
      if before.code != after.code {
        let start = firstNew < new.count ? new[firstNew].index : newLines.count
        hunks.append(Hunk(before: before, after: after, range: start..<(after.last.map { $0.index + 1 } ?? start)))
      }
      (i, j) = (i + 1, j + 1)
    }
    return hunks
  }

  func isOpposite(of other: Hunk) -> Bool { before.code == other.after.code && after.code == other.before.code }
}

private struct CodeLine {
  let index: Int
  let text: String
  /// The text without its comment, or any space outside a string.
  let code: String

  /// The lines that hold code.
  static func all(in lines: [String]) -> [CodeLine] {
    lines.enumerated().compactMap { index, line in
      var code = ""
      var (isQuoted, isEscaped) = (false, false)
      for (character, next) in zip(line, line.dropFirst() + " ") {
        if !isQuoted, character == "/", next == "/" { break }
        if character == "\"", !isEscaped { isQuoted.toggle() }
        isEscaped = character == "\\" && !isEscaped
        if isQuoted || !character.isWhitespace { code.append(character) }
      }
      return code.isEmpty ? nil : CodeLine(index: index, text: line, code: code)
    }
  }
}

extension [CodeLine] {
  fileprivate var code: String { map(\.code).joined() }
}
