import Judge

/// A run that the learner schedules: what has run, then the choices or the ending.
public struct PlayReport {
  private let state: PlayState
  /// The check as the explorer judged it, which says whether the game can be won.
  private let check: CheckResult
  /// Whether the learner has had a choice to make, and so a part in how the run ends.
  private let hadChoice: Bool
  private let width: Int

  public init(_ state: PlayState, of check: CheckResult, hadChoice: Bool = true, width: Int) {
    self.hadChoice = hadChoice
    self.state = state
    self.check = check
    self.width = width
  }

  public func steps(height: Int) -> [Line] {
    guard !state.trace.isEmpty else { return [Line("None of your code has run yet.", .faint)] }
    // With the options in the table, a file has one mark in both, and a task that has yet to run has its column.
    return TraceReport.steps(state.trace + state.options, through: state.trace.count - 1, width: width, height: height)
  }

  /// The choices or the ending, in at most `height` rows.
  public func prompt(selected: Int, height: Int = 1000) -> [Line] {
    if let outcome = state.outcome { return ending(outcome, height: height) }
    let table = TraceTable(state.trace + state.options, width: width)
    let names = state.options.map { table.title(of: $0.task).truncated(to: max(8, width / 4)) }
    let nameWidth = names.map(\.width).max() ?? 0
    let rows = state.options.enumerated().map { index, option in
      let number =
        Line(index == selected ? ">" : " ", .bold) + Line(" \(index + 1) ", index == selected ? .selected : .accent)
      let place = option.line > 0 ? "  " + table.places.label(of: option, .faint) + " " : " "
      let start = number + " " + names[index].padded(to: nameWidth) + place
      let detail = Line("  \(option.event ?? option.whereabouts)", .italic)
      let room = max(16, width - start.width - detail.width)
      return (start + option.gist(within: room).truncated(to: room) + detail).truncated(to: width)
    }
    // With more tasks than rows, the list follows the selection.
    let room = max(1, height - 1)
    let question = Line("Which task runs next?", .bold) + Line(rows.count > room ? "  \(rows.count) can" : "", .faint)
    return (height > 1 ? [question] : []) + rows.dropFirst(max(0, selected + 1 - room)).prefix(room)
  }

  private func ending(_ outcome: CheckResult, height: Int) -> [Line] {
    let noChoice = Line("This run offered no choice.", .bold) + " The check "
    guard outcome.passed else {
      let opening = hadChoice ? Line("You broke it.", .success) + " In this order the check " : noChoice
      let lead = (opening + Line("\(outcome.outcome).")).wrapped(to: width)
      // The scenario is at the top of the screen already.
      var outcome = outcome
      if outcome.scenario == check.scenario { outcome.scenario = nil }
      return lead + TraceReport(outcome, width: width).conclusion(height: height - lead.count)
    }
    let advice =
      if check.passed {
        "It \(check.coverage)\(check.isProved ? ", so no order can break it" : "")."
          + (check.slowMachineRisk.map { " \($0) The trace shows how." } ?? "")
      } else if hadChoice {
        "Another order breaks it: undo, and let a different task go first."
      } else {
        "It fails in another run, which the trace shows."
      }
    let opening = hadChoice ? Line("The check holds in this order. ", .bold) : noChoice + "holds. "
    return (opening + Line(advice)).wrapped(to: width)
  }
}
