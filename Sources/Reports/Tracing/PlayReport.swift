import Judge

/// A run that the learner schedules: what has run, then the choices or the ending.
public struct PlayReport {
  private let state: PlayState
  /// The check as the explorer judged it, which says whether the game can be won.
  private let check: CheckResult
  private let width: Int

  public init(_ state: PlayState, of check: CheckResult, width: Int) {
    self.state = state
    self.check = check
    self.width = width
  }

  public func steps(height: Int) -> [Line] {
    guard !state.trace.isEmpty else { return [Line("None of your code has run yet.", .faint)] }
    return TraceReport.steps(state.trace, through: state.trace.count - 1, width: width, height: height)
  }

  public func prompt(selected: Int) -> [Line] {
    if let outcome = state.outcome { return ending(outcome) }
    let table = TraceTable(state.trace + state.options, width: width)
    let names = state.options.map { Line(TraceTable.name(of: $0.task), table.style(of: $0.task)) }
    let nameWidth = names.map(\.width).max() ?? 0
    let rows = state.options.enumerated().map { index, option in
      let number =
        Line(index == selected ? ">" : " ", .bold) + Line(" \(index + 1) ", index == selected ? .selected : .accent)
      let place = option.line > 0 ? Line("\(option.line)", .faint).rightAligned(in: 4) + " " : " "
      let start = number + " " + names[index].padded(to: nameWidth) + place
      let detail = Line("  \(option.event ?? option.whereabouts)", .italic)
      let room = max(16, width - start.width - detail.width)
      return (start + option.gist(within: room).truncated(to: room) + detail).truncated(to: width)
    }
    return [Line("Which task runs next?", .bold)] + rows
  }

  private func ending(_ outcome: CheckResult) -> [Line] {
    guard outcome.passed else {
      return (Line("You broke it.", .success) + Line(" In this order the check \(outcome.outcome).")).wrapped(to: width)
        + TraceReport(outcome, width: width).conclusion
    }
    let advice =
      check.passed
      ? "It \(check.coverage)\(check.isProved ? ", so no order can break it" : "")."
        + (check.slowMachineRisk.map { " \($0) The trace shows how." } ?? "")
      : "Another order breaks it: undo, and let a different task go first."
    return (Line("The check holds in this order. ", .bold) + Line(advice)).wrapped(to: width)
  }
}
