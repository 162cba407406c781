import Curriculum
import Foundation
import Judge

/// What one kind of concurrency diagnostic means, and what to do about it.
public struct Explanation: Sendable, Equatable {
  public let id: String
  public let title: String
  /// Parts of the diagnostic and its notes, any one of which is enough. `*` stands for any text.
  let patterns: [String]
  /// The compiler's stable group, which decides when a later compiler has changed its words.
  var group: String?
  /// Two plain sentences.
  let meaning: String
  let fixes: [String]
  /// The tempting shortcut, and why it is no fix.
  let avoid: String
  /// The id of the exercise that teaches it.
  public let exercise: String

  /// The first that matches wins, so a special case comes before its general one.
  public static let all: [Explanation] = sending + isolation + async + sendable

  public static func matching(_ diagnostic: Diagnostic) -> Explanation? {
    let group = diagnostic.group.map { ["[#\($0)]"] } ?? []
    return matching(([diagnostic.message] + group + diagnostic.notes.map(\.message)).joined(separator: " "))
  }

  /// Each kind of diagnostic in pasted output, once, with the first message of that kind.
  public static func matches(in output: String) -> [(message: String, explanation: Explanation)] {
    var seen: Set<String> = []
    return messages(in: output).compactMap { lines in
      guard let explanation = matching(lines.joined(separator: " ")), seen.insert(explanation.id).inserted else {
        return nil
      }
      // A message may follow other output, or be wrapped.
      return (lines.first { matching($0) != nil } ?? lines.prefix(4).joined(separator: " "), explanation)
    }
  }

  private static func matching(_ text: String) -> Explanation? {
    // Xcode capitalises a message, and a mail or chat program may curl its quotes.
    let plain = text.lowercased().replacing("‘", with: "'").replacing("’", with: "'")
    return all.first { $0.id == plain || $0.patterns.contains { plain.contains(pattern: $0.lowercased()) } }
      ?? all.first { $0.group.map { plain.contains($0.lowercased()) } ?? false }
  }

  /// Splits output into messages, each with its notes. Quoted source is dropped, since a comment in it could say
  /// anything.
  private static func messages(in output: String) -> [[String]] {
    let uncoloured = output.replacing(/\u{1B}\[[0-9;]*m|\u{1B}\]8;;[^\u{1B}]*\u{1B}\\/, with: "")
    var messages: [[String]] = []
    var isLabelled = false
    for row in PlainText.lines(of: PlainText.decode(Array(uncoloured.utf8))) {
      let line = row.split(whereSeparator: \.isWhitespace).joined(separator: " ")
      let isSource = line.first?.isNumber == true && line.drop(while: \.isNumber).hasPrefix(" |")
      if line.isEmpty || isSource || line.hasPrefix("[#") && line.contains("]: <") { continue }
      if let label = ["error: ", "warning: "].lazy.compactMap(line.firstRange(of:)).first {
        let message = String(line[label.upperBound...])
        // The compiler repeats each message under its line of source.
        if !line.hasPrefix("|") || messages.last?.first != message { messages.append([message]) }
        isLabelled = true
      } else if isLabelled {
        messages[messages.count - 1].append(line)
      } else if let last = messages.last, matching(line) == nil || matching(last.joined(separator: " ")) == nil {
        // With no labels, a line starts a new message only when both it and the one before stand alone.
        messages[messages.count - 1].append(line)
      } else {
        messages.append([line])
      }
    }
    return messages
  }
}

extension String {
  fileprivate func contains(pattern: String) -> Bool {
    var rest = self[...]
    for part in pattern.split(separator: "*") {
      guard let found = rest.range(of: part) else { return false }
      rest = rest[found.upperBound...]
    }
    return true
  }
}
