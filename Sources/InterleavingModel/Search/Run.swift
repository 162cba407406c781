import InterleavingWire

/// What is left of a run.
package struct Run {
  package let world: World
  let ending: World.Ending
  /// What its witness kept.
  let recording: RecordedRun?
  /// The records of the issues that it raised, which are sent on only if this run is the one shown.
  let issues: [[UInt8]]

  package init(world: World, ending: World.Ending, recording: RecordedRun? = nil, issues: [[UInt8]] = []) {
    self.world = world
    self.ending = ending
    self.recording = recording
    self.issues = issues
  }

  var failure: Failure? { if case .failed(let failure) = ending { failure } else { nil } }

  var outcome: RunOutcome { failure.map { .failed($0.kind) } ?? .shown(world.state.shown) }
}
