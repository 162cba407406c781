/// Finds what a person probably meant to type.
public enum NearMiss {
  /// The likeliest candidates, best first: small misspellings, then names that contain the word.
  public static func suggestions(for word: String, among candidates: [String], limit: Int = 3) -> [String] {
    let typed = Array(word.lowercased().utf8)
    guard !typed.isEmpty, typed.count <= 100 else { return [] }
    let tolerance = max(1, min(3, typed.count / 3))
    let ranked: [(rank: Int, name: String)] = candidates.compactMap { name in
      let known = Array(name.lowercased().utf8)
      let edits = distance(typed, known)
      if edits <= tolerance { return (edits, name) }
      return typed.count >= 3 && known.firstRange(of: typed) != nil ? (tolerance + 1, name) : nil
    }
    return ranked.sorted { $0.rank < $1.rank }.prefix(limit).map(\.name)
  }

  public static func closest(to word: String, in candidates: [String]) -> String? {
    suggestions(for: word, among: candidates).first
  }

  /// " Did you mean 'x'?", or nothing, to end a message with.
  public static func question(for word: String, among candidates: [String]) -> String {
    let names = suggestions(for: word, among: candidates).map { "'\($0)'" }
    return names.isEmpty ? "" : " Did you mean \(names.joined(separator: " or "))?"
  }

  /// Edit distance, in which swapping two neighbours is one edit.
  private static func distance(_ a: [UInt8], _ b: [UInt8]) -> Int {
    var rows: [[Int]] = [Array(0...b.count)]
    for i in a.indices {
      var row = [i + 1]
      for j in b.indices {
        var best = min(rows[i][j + 1] + 1, row[j] + 1, rows[i][j] + (a[i] == b[j] ? 0 : 1))
        if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] { best = min(best, rows[i - 1][j - 1] + 1) }
        row.append(best)
      }
      rows.append(row)
    }
    return rows[a.count][b.count]
  }
}
