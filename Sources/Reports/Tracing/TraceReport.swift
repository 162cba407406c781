import Curriculum
import Judge

/// One check's schedule: whole, or stopped at a step with the source around it.
public struct TraceReport {
  private let check: CheckResult
  private let width: Int

  public init(_ check: CheckResult, width: Int) {
    self.check = check
    self.width = width
  }

  public var heading: [Line] {
    let badge = check.passed ? Verdict.passed.badge : Verdict.checksFailed.badge
    return (Line(check.promise, .bold) + check.remark).wrapped(to: width, first: badge + "  ")
      + (check.timingSensitive ? check.introduction.map { Line($0).wrapped(to: width) } ?? [] : [])
  }

  /// Empty when no virtual time passed.
  public var timeline: [Line] { Timeline(check.timeline)?.lines(width: width) ?? [] }

  public var dropsFrames: Bool { Timeline(check.timeline)?.droppedFrames ?? 0 > 0 }

  /// What went wrong, and why.
  public var conclusion: [Line] {
    check.account.flatMap { [Line](wrapping: $0, .removed, to: width) }
      + [check.cause, check.note].compactMap(\.self).flatMap { Line(sentence: $0).wrapped(to: width) }
  }

  public var lines: [Line] {
    .paragraphs([heading, TraceTable(check.trace, width: width).lines(), timeline, conclusion])
  }

  /// The steps up to this one, or as many of the latest as fit, with this one marked.
  public func steps(through index: Int, height: Int) -> [Line] {
    Self.steps(check.trace, through: index, width: width, height: height)
  }

  static func steps(_ trace: [TraceStep], through index: Int, width: Int, height: Int) -> [Line] {
    guard trace.indices.contains(index) else { return [] }
    let (heading, rows) = TraceTable(trace, width: width - 1).layout()
    let shown = rows[...index].enumerated().map { Line($0 == index ? ">" : " ", .bold) + $1 }
    return heading.map { " " + $0 } + shown.suffix(max(1, height - heading.count))
  }

  /// Who ran this step and where, over the lines around it. `sources` holds each file's text by its path.
  public func context(of index: Int, sources: [String: String], radius: Int) -> [Line] {
    let step = check.trace[index]
    let style = TraceTable(check.trace, width: width).style(of: step.task)
    let caption =
      Line(TraceTable.name(of: step.task), style) + Line(" \(step.whereabouts)\(step.event.map { ": \($0)" } ?? "")")
    let source = sources[step.file].map(PlainText.lines(of:)) ?? []
    let excerpt = source.enumerated().filter { abs($0.offset + 1 - step.line) <= radius }.map { offset, text in
      let isHere = offset + 1 == step.line
      return Line(isHere ? ">" : " ", style) + Line("\(offset + 1) │ ", isHere ? style : .faint).rightAligned(in: 6)
        + (isHere ? Highlighter.line(text) : Line(text, .faint))
    }
    return ([caption] + excerpt).map { $0.truncated(to: width) }
  }
}
