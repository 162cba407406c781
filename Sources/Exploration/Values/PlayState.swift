import Tracing

/// A run that the learner schedules by hand, stopped at the next choice or at its end.
public struct PlayState: Sendable, Equatable {
  /// What has run so far.
  public var trace: [TraceStep]
  /// Each task that could go next, at the line where it would go on. Empty at the end.
  public var options: [TraceStep]
  /// Set once the run has ended.
  public var outcome: CheckResult?

  public init(trace: [TraceStep], options: [TraceStep], outcome: CheckResult?) {
    self.trace = trace
    self.options = options
    self.outcome = outcome
  }
}
