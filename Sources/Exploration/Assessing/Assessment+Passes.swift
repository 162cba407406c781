import InterleavingWire
import Tracing

extension Assessment {
  /// Adds what a pass leaves unproved, given the report of each of its cases.
  func qualify(_ result: inout CheckResult, by reports: [SearchReport]) async {
    let unfinished = reports.filter { !$0.isExhaustive }
    let bounds = unfinished.compactMap(\.preemptions)
    if bounds.count == unfinished.count, let bound = bounds.min() {
      result.preemptions = bound
      // An exhaustive case does not say how many of its schedules are past the bound, so none of them is claimed.
      result.schedules = unfinished.map(\.plausibleSchedules).reduce(0, +)
    }
    guard let report = reports.first(where: { $0.sensitivity != nil }), let failure = report.sensitivity else { return }
    (result.timingSensitive, result.slowMachineFailure) = (true, failure.kind)
    result.scenario = failure.story
    result.replay = failure.schedule.map { ReplayToken(check: result.name, in: unit, schedule: $0).description }
    let trace = await tracer.trace(
      of: report.run ?? RecordedRun(), failure: failure.kind, dependsOnOrder: failure.dependsOnOrder)
    (result.trace, result.timeline, result.cause) = (trace.steps, trace.timeline, trace.cause)
    (result.file, result.line) = (trace.place?.file, trace.place?.line)
    if let message = failure.lastWords.flatMap({ Trap(in: $0) })?.message ?? trace.trapMessage {
      result.messages = [message]
    }
  }
}

extension SearchReport {
  var plausibleSchedules: Int { Self.plausible(schedules) }

  /// The code under test can write to the wire, and must not be able to overflow a sum.
  static func plausible(_ count: Int) -> Int { min(max(count, 0), 1 << 40) }
}
