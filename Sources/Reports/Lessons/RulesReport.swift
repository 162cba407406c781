import Curriculum
import Judge

/// The rules that an exercise holds an answer to, shown with its task.
public struct RulesReport {
  private let banned: [Rule]
  private let explored: [Rule]

  public init(_ exercise: Exercise) {
    let rules = Rule.allCases.filter { !exercise.allow.contains($0.rawValue) }
    banned = rules.filter { !exercise.allowWhenExploring.contains($0.rawValue) }
    explored = rules.filter { exercise.allowWhenExploring.contains($0.rawValue) }
  }

  /// One sentence of Markdown.
  public var summary: String {
    "Not allowed here: \(Self.list(banned.map(\.subject)))."
  }

  /// A section to follow the lesson.
  public var markdown: String {
    let note =
      "You may use \(Self.list(explored.map(\.subject))), since the exploring engine can show what they break. "
      + "The portable engine cannot, and leaves such an answer unjudged."
    return (["## Rules", summary] + (explored.isEmpty ? [] : [note])).joined(separator: "\n\n")
  }

  private static func list(_ items: [String]) -> String {
    items.count < 2 ? items.joined() : "\(items.dropLast().joined(separator: ", ")) and \(items[items.count - 1])"
  }
}
