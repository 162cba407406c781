/// Finds the name that a mistyped one probably meant.
public enum NearMiss {
  public static func closest(to word: String, in candidates: [String]) -> String? {
    let typed = Array(word.lowercased())
    let scored = candidates.map { (name: $0, edits: edits(from: typed, to: Array($0.lowercased()))) }
    if let best = scored.min(by: { $0.edits < $1.edits }), best.edits <= max(1, typed.count / 3) { return best.name }
    return typed.count < 3 ? nil : candidates.first { $0.lowercased().contains(word.lowercased()) }
  }

  /// How many insertions, deletions, replacements and swaps of neighbours turn one into the other.
  private static func edits(from source: [Character], to target: [Character]) -> Int {
    var rows = [Array(0...target.count)]
    for (i, letter) in source.enumerated() {
      var row = [i + 1]
      for (j, other) in target.enumerated() {
        var best = min(rows[i][j + 1] + 1, row[j] + 1, rows[i][j] + (letter == other ? 0 : 1))
        if i > 0, j > 0, letter == target[j - 1], source[i - 1] == other { best = min(best, rows[i - 1][j - 1] + 1) }
        row.append(best)
      }
      rows.append(row)
    }
    return rows[source.count][target.count]
  }
}
