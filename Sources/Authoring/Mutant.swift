import Curriculum
import Foundation

/// A solution with one of its changes undone.
struct Mutant: Sendable, Equatable {
  /// Where the change is in the solution.
  let line: Int
  /// The change as a diff from the starter to the solution.
  let change: [String]
  let text: String

  /// One mutant for each run of changed lines. Comments, blank lines and spacing are not changes.
  static func all(starter: String, solution: String) -> [Mutant] {
    let (oldLines, newLines) = (PlainText.lines(of: starter), PlainText.lines(of: solution))
    let (old, new) = (code(in: oldLines), code(in: newLines))
    var removed: Set<Int> = []
    var inserted: Set<Int> = []
    for change in new.map(\.text).difference(from: old.map(\.text)) {
      switch change {
      case .remove(let offset, _, _): removed.insert(offset)
      case .insert(let offset, _, _): inserted.insert(offset)
      }
    }
    var mutants: [Mutant] = []
    var (i, j) = (0, 0)
    while i < old.count || j < new.count {
      let (firstOld, firstNew) = (i, j)
      while removed.contains(i) { i += 1 }
      while inserted.contains(j) { j += 1 }
      let (before, after) = (old[firstOld..<i], new[firstNew..<j])
      if before.map(\.text).joined() != after.map(\.text).joined() {
        let start = firstNew < new.count ? new[firstNew].index : newLines.count
        var lines = newLines
        lines.replaceSubrange(
          start..<(after.last.map { $0.index + 1 } ?? start), with: before.map { oldLines[$0.index] })
        let change = before.map { "- \(oldLines[$0.index])" } + after.map { "+ \(newLines[$0.index])" }
        mutants.append(Mutant(line: start + 1, change: change, text: lines.joined(separator: "\n")))
      }
      (i, j) = (i + 1, j + 1)
    }
    return mutants
  }

  /// The lines that hold code, each without its comment or any space outside a string.
  static func code(in lines: [String]) -> [(index: Int, text: String)] {
    lines.enumerated().compactMap { index, line in
      var text = ""
      var (isQuoted, isEscaped) = (false, false)
      for (character, next) in zip(line, line.dropFirst() + " ") {
        if !isQuoted, character == "/", next == "/" { break }
        if character == "\"", !isEscaped { isQuoted.toggle() }
        isEscaped = character == "\\" && !isEscaped
        if isQuoted || !character.isWhitespace { text.append(character) }
      }
      return text.isEmpty ? nil : (index, text)
    }
  }
}
