import InterleavingWire
import Toolchains

/// A run, told on the user's own lines.
package struct Trace: Sendable {
  package var steps: [TraceStep] = []
  package var timeline: [Span] = []
  package var cause: String?
  /// The line that the failure points to.
  package var place: (file: String, line: Int)?
  /// The words for a trap that printed none.
  package var trapMessage: String?
}

/// Turns what a program recorded into a trace.
package struct Tracer: Sendable {
  private let program: Program?

  /// With no program to look addresses up in, a trace has no lines.
  package init(program: Program?) { self.program = program }

  package func trace(of run: RecordedRun, failure: FailureKind?, dependsOnOrder: Bool) async -> Trace {
    let lines = await LineTable(addresses: run.addresses, in: program)
    let selection: Story.Selection =
      switch failure {
      case nil: .everything
      case .livelock: .firstRounds
      default: .contested
      }
    let story = Story(run.marks, lines: lines, keeping: selection)
    var names = TaskNames(given: run.names)
    var trace = Trace(steps: story.rows(names: &names))
    trace.trapMessage = run.marks.last { $0.action == .trap }.flatMap { lines.trapMessage(at: $0.frames) }
    trace.timeline = run.stretches.map { stretch in
      Span(
        task: names.name(of: stretch.strand), lane: Span.Lane(stretch.lane), label: stretch.label,
        startMilliseconds: Double(stretch.start) / 1e6, milliseconds: Double(stretch.length) / 1e6,
        droppedFrames: stretch.droppedFrames)
    }
    let cause = Cause(of: failure, dependsOnOrder: dependsOnOrder, timeline: trace.timeline, story: story, names: names)
    (trace.cause, trace.place) = (cause?.sentence, cause.map { ($0.place.file.path, $0.place.line) })
    return trace
  }

  /// Where the program was when a signal ended it.
  package func trace(ofDeathAt frames: [UInt]) async -> Trace {
    let lines = await LineTable(addresses: Set(frames), in: program)
    return Trace(
      place: lines.places(of: frames).first.map { ($0.file.path, $0.line) }, trapMessage: lines.trapMessage(at: frames))
  }

  /// The run so far and the choices ahead. Tasks are lettered as they were made, so that no letter ever changes.
  package func position(in run: RecordedRun) async -> (steps: [TraceStep], options: [TraceStep]) {
    let lines = await LineTable(addresses: run.addresses, in: program)
    var names = TaskNames(given: [0: "check"].merging(run.names) { $1 })
    for strand in Set((run.marks + run.options).map(\.strand)).sorted() { _ = names.name(of: strand) }
    let steps = Story(run.marks, lines: lines, keeping: .everything).rows(names: &names)
    let options = run.options.map { option in
      let task = names.name(of: option.strand)
      guard let place = Story.place(of: option, lines: lines) else {
        let file = program?.unit.sources.first?.path ?? ""
        return TraceStep(
          task: task, isolation: option.isolation.name, file: file, line: 0, code: "", event: option.offer)
      }
      return TraceStep(option, at: place, task: task, event: option.offer)
    }
    return (steps, options)
  }
}

extension RecordedRun {
  fileprivate var addresses: Set<UInt> { Set((marks + options).flatMap(\.frames)) }
}

extension Span.Lane {
  fileprivate init(_ lane: Stretch.Lane) {
    switch lane {
    case .main: self = .main
    case .pool: self = .pool
    case .waiting: self = .waiting
    }
  }
}
