extension Explanation {
  /// The meaning, the fixes and the shortcut. Within an exercise, only the fixes that serve its goal are given.
  public func lines(width: Int, within current: String? = nil) -> [Line] {
    let width = min(width, LessonReport.widestProse)
    func labelled(_ label: Line, _ text: String?) -> [Line] {
      text.map { Line(sentence: $0).wrapped(to: width, first: label.padded(to: 7)) } ?? []
    }
    let offered = fixes.filter { current.map($0.suits.contains) ?? true }
    var advice = offered.enumerated().flatMap { labelled(Line($0 == 0 ? "Fix" : "or", .success), $1.text) }
    if offered.isEmpty, !fixes.isEmpty {
      advice = labelled(
        Line("Fix", .success), "`awaitlings explain \(id)` lists the usual ones. Choose by this exercise's goal.")
    }
    advice += labelled(Line("Avoid", .failure), avoid)
    // An exercise that has a fix of its own teaches it, and the usual lesson may teach the opposite.
    if lesson != current, current == nil || offered.isEmpty {
      advice += labelled(Line("Learn", .bold), lesson.map { "`awaitlings lesson \($0)`" })
    }
    return .paragraphs([Line(sentence: meaning).wrapped(to: width), advice])
  }

  /// Each explanation under its title and the message that it explains.
  public static func lines(for matches: [(message: String, explanation: Explanation)], width: Int) -> [Line] {
    .paragraphs(
      matches.map { message, topic -> [Line] in
        let quote = [Line](wrapping: message, .faint, to: width, indent: Line("│ ", .faint))
        return .paragraphs([
          Line(topic.title, .bold).wrapped(to: width) + (message == topic.id ? [] : quote), topic.lines(width: width),
        ])
      })
  }

  public static func index(width: Int) -> [Line] {
    let column = (all.map(\.id.count).max() ?? 0) + 2
    func section(_ heading: String, _ topics: [Explanation]) -> [Line] {
      [Line(heading, .bold)]
        + topics.sorted { $0.id < $1.id }.flatMap {
          Line($0.title).wrapped(to: width, first: Line($0.id, .accent).padded(to: column))
        }
    }
    return .paragraphs([
      section("FROM THE COMPILER", all.filter { $0.source == .compiler }),
      section("AT RUN TIME", all.filter { $0.source != .compiler }),
    ])
  }
}
