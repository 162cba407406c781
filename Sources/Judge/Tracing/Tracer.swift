import Foundation

/// Turns the run in an exploration record into a trace on the user's own lines.
enum Tracer {
  /// Fills in the check's trace, cause, file, line and timeline.
  static func annotate(_ check: inout CheckResult, record: Data, program: Program) async {
    guard let run = RecordedRun(record: record) else { return }
    let lines = await LineTable(addresses: run.addresses, in: program)
    let trap = run.place ?? run.marks?.last { $0.kind == .trap }?.frames
    if let message = trap.flatMap(lines.trapMessage) { check.messages.insert(message, at: 0) }
    if let place = run.place.flatMap({ lines.places(of: $0).first }) {
      (check.file, check.line) = (place.file.path, place.line)
    }

    let selection: Story.Selection =
      switch check.failure {
      case nil: .everything
      case .livelock: .firstRounds
      default: .contested
      }
    let story = Story(run.marks ?? [], lines: lines, keeping: selection)
    var names = TaskNames(given: run.names)
    check.trace = story.rows(names: &names)
    check.timeline = (run.spans ?? []).map { stretch in
      Span(
        task: names.name(of: stretch.strand), lane: stretch.lane, label: stretch.label,
        startMilliseconds: Double(stretch.start) / 1e6, milliseconds: Double(stretch.length) / 1e6,
        droppedFrames: stretch.droppedFrames)
    }
    if let cause = Cause(of: check, story: story, names: names) {
      (check.cause, check.file, check.line) = (cause.sentence, cause.place.file.path, cause.place.line)
    }
  }

  /// The run so far and the choices ahead. Tasks are lettered as they were made, so that no letter ever changes.
  static func playState(record: Data, program: Program) async -> PlayState {
    guard let run = RecordedRun(record: record) else { return PlayState(trace: [], options: [], outcome: nil) }
    let lines = await LineTable(addresses: run.addresses, in: program)
    let (marks, options) = (run.marks ?? [], run.options ?? [])
    var names = TaskNames(given: ["0": "check"].merging(run.names ?? [:]) { $1 })
    for strand in Set((marks + options).map(\.strand)).sorted() { _ = names.name(of: strand) }
    let trace = Story(marks, lines: lines, keeping: .everything).rows(names: &names)
    let steps = options.map { option in
      let task = names.name(of: option.strand)
      guard let place = Story.place(of: option, lines: lines) else {
        let file = program.unit.sources[0].path
        return TraceStep(task: task, isolation: option.isolation, file: file, line: 0, code: "", event: option.detail)
      }
      return TraceStep(option, at: place, task: task, event: option.detail)
    }
    return PlayState(trace: trace, options: steps, outcome: nil)
  }
}
