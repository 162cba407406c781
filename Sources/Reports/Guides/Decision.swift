/// A point in a decision guide: a question to answer, or the advice that the answers led to.
public indirect enum Decision: Sendable {
  public struct Answer: Sendable {
    public let text: String
    public let next: Decision

    init(_ text: String, then next: Decision) {
      self.text = text
      self.next = next
    }

    init(_ text: String, _ advice: String, exercise: String) {
      self.init(text, then: .advice(advice, exercise: exercise))
    }
  }

  case question(String, [Answer])
  case advice(String, exercise: String)

  public var answers: [Answer] {
    if case .question(_, let answers) = self { answers } else { [] }
  }

  /// The question with its numbered answers, or the advice with its exercise.
  public func lines(width: Int) -> [Line] {
    let width = min(width, LessonReport.widestProse)
    switch self {
    case .question(let text, let answers):
      return Line(sentence: text).styled(.bold).wrapped(to: width)
        + answers.enumerated().flatMap {
          Line(sentence: $1.text).wrapped(to: width, first: Line("  \($0 + 1)  ", .accent))
        }
    case .advice(let text, let exercise):
      return Line(sentence: text).wrapped(to: width, first: Line("→ ", .success))
        + Line(sentence: "Practise it: `awaitlings watch \(exercise)`").wrapped(to: width, first: "  ")
    }
  }

  /// All three guides as one page. `link` gives the address of an exercise's lesson, where there is one.
  public static func markdown(link: (String) -> String?) -> String {
    let introduction = """
      # Decision guides

      Three questions come up in all concurrent Swift. `awaitlings decide` asks them one step at a time, and
      `awaitlings decide --markdown` prints this page. Each answer names the exercise that teaches it.
      """
    let sections = guides.answers.flatMap { ["## \($0.text)"] + $0.next.tables(link: link) }
    return ([introduction] + sections).joined(separator: "\n\n") + "\n"
  }

  /// A table of the answers that end here, then a part for each answer that leads to another question.
  private func tables(link: (String) -> String?) -> [String] {
    guard case .question(let question, let answers) = self else { return [] }
    let rows = answers.compactMap { answer -> String? in
      guard case .advice(let advice, let id) = answer.next else { return nil }
      return "| \(answer.text) | \(advice) | \(link(id).map { "[`\(id)`](\($0))" } ?? "`\(id)`") |"
    }
    let table = ["| \(question) | What to do | Exercise |", "|---|---|---|"] + rows
    var parts = rows.isEmpty ? [] : [table.joined(separator: "\n")]
    for answer in answers where !answer.next.answers.isEmpty {
      parts += ["### \(answer.text)"] + answer.next.tables(link: link)
    }
    return parts
  }
}
