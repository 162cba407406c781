import InterleavingWire

// Ending a run early, and saying where its strands were left.
extension World {
  /// Ends the run from inside a job. That job's stack is never entered again.
  package func abandon(_ ending: Ending) -> Never {
    if self.ending == nil { self.ending = ending }
    machine.pause()
    fatalError("An abandoned job was resumed.")
  }

  package func fail(_ kind: FailureKind, _ evidence: Failure.Evidence? = nil) -> Never {
    abandon(.failed(Failure(kind, evidence: evidence)))
  }

  package func has(_ refinement: Refinement) -> Bool { plan.refinements.contains(refinement) }

  /// Begins the search again with this refinement, unless it has it already.
  package func require(_ refinement: Refinement) {
    if !has(refinement) { end(.needs([refinement])) }
  }

  package func require(_ refinements: [Refinement]) {
    if !refinements.allSatisfy(has) { end(.needs(refinements)) }
  }

  /// Ends the run at once, or else as soon as the running strand is out of code that must not be left half done.
  package func end(_ ending: Ending) {
    // Only a whole run cleans up after itself.
    if hasLastingEffects {
      lateEnding = lateEnding ?? ending
      return
    }
    if running.indivisibleDepth == 0, running.stack != nil { abandon(ending) }
    if self.ending == nil { self.ending = ending }
  }

  /// The run goes on, but has done something whose effects the model does not cover.
  package func noteOutside(_ deed: @autoclosure () -> String) {
    if caveat == nil { caveat = .outsideTheModel(deed: deed()) }
  }

  func tellWitness(of failure: FailureKind) {
    guard let witness else { return }
    let unfinished = strands.filter { !$0.isFinished && !$0.isTimer }
    if failure == .livelock {
      for strand in unfinished where steps - strand.lastStep < Threshold.loopMemory {
        witness.noteInPlace(.loop, of: strand, other: nil)
      }
    }
    guard failure == .stuck else { return }
    // Where one strand blocks itself or the whole pool, the others are only behind it.
    let culprit = ending != nil ? running : poolFiller
    noteObstacles(of: culprit.map { [$0] } ?? unfinished)
  }

  func noteObstacles(of strands: [Strand]) {
    guard let witness else { return }
    for strand in strands where !strand.isWithExecutor {
      let (obstacle, other) = obstacle(of: strand)
      witness.noteInPlace(.stuck(obstacle), of: strand, other: other)
    }
  }

  private func obstacle(of strand: Strand) -> (Obstacle, Strand?) {
    if let lanes = strand.ticket?.lanes { return (.resource(.queue), lanes.lazy.compactMap(\.owner).last?.strand) }
    if let operation = strand.operation, operation.kind == .resume {
      return (.statusLock, operation.subject?.canceller)
    }
    if strand === poolFiller, case .parked(let resource, _) = strand.wait { return (.pool(resource.kind), nil) }
    return switch (strand.operation?.resource, strand.wait) {
    case (let resource?, _): (.resource(resource.kind), resource.holder)
    case (_, .parked(let resource, let blocker)): (.resource(resource.kind), blocker)
    case (_, .task(let awaited)): (.task, awaited)
    case (_, .group(let group)): (.group, strands.first { $0.group === group && !$0.isFinished })
    default: (.continuation, nil)
    }
  }
}
