extension Explanation {
  /// The meaning, the fixes and the shortcut. The exercise is named unless the learner is already in it.
  public func lines(width: Int, within current: String? = nil) -> [Line] {
    let width = min(width, LessonReport.widestProse)
    func labelled(_ label: Line, _ text: String) -> [Line] {
      Line(sentence: text).wrapped(to: width, first: label.padded(to: 7))
    }
    let advice =
      fixes.enumerated().flatMap { labelled(Line($0 == 0 ? "Fix" : "or", .success), $1) }
      + labelled(Line("Avoid", .failure), avoid)
      + (exercise == current ? [] : labelled(Line("Learn", .bold), "`awaitlings lesson \(exercise)`"))
    return .paragraphs([Line(sentence: meaning).wrapped(to: width), advice])
  }

  /// Each explanation under the message that it is for.
  public static func lines(for matches: [(message: String, explanation: Explanation)], width: Int) -> [Line] {
    .paragraphs(
      matches.map { message, explanation in
        Line(explanation.title, .bold).wrapped(to: width)
          + (message == explanation.id ? [] : [Line](wrapping: message, .faint, to: width, indent: Line("│ ", .faint)))
          + [""] + explanation.lines(width: width)
      })
  }

  public static func index(width: Int) -> [Line] {
    let column = (all.map(\.id.count).max() ?? 0) + 2
    return all.sorted { $0.id < $1.id }.flatMap {
      Line($0.title).wrapped(to: width, first: Line($0.id, .accent).padded(to: column))
    }
  }
}
