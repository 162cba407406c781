import InterleavingWire

/// A kind of step that costs schedules, and so becomes an operation only once a run has shown that it matters.
package enum Refinement: Hashable {
  /// Some lock is tried, and a try can tell whether it came just before an unlock or just after.
  case unlocksAreOperations
}

// Ending a run early, and saying where its strands were left.
extension World {
  /// Ends the run from inside a job. That job's stack is never entered again.
  package func abandon(_ ending: Ending) -> Never {
    self.ending = ending
    machine.pause()
    fatalError("An abandoned job was resumed.")
  }

  package func fail(_ kind: FailureKind, _ evidence: Failure.Evidence? = nil) -> Never {
    abandon(.failed(Failure(kind, evidence: evidence)))
  }

  package func has(_ refinement: Refinement) -> Bool { plan.refinements.contains(refinement) }

  /// Begins the search again with this refinement, unless it has it already.
  package func require(_ refinement: Refinement) {
    if !has(refinement) { abandon(.needs(refinement)) }
  }

  func tellWitness(of failure: FailureKind) {
    guard let witness else { return }
    let unfinished = strands.filter { !$0.isFinished && !$0.isTimer }
    if failure == .livelock {
      for strand in unfinished where steps - strand.lastStep < Threshold.loopMemory {
        witness.noteEnd(.loop, of: strand, other: nil)
      }
    }
    guard failure == .stuck else { return }
    // A strand that blocks its own thread ends the run at once, and the others are only behind it.
    for strand in ending == nil ? unfinished : [running] {
      let (obstacle, other) = obstacle(of: strand)
      witness.noteEnd(.stuck(obstacle), of: strand, other: other)
    }
  }

  private func obstacle(of strand: Strand) -> (Obstacle, Strand?) {
    switch (strand.operation?.resource, strand.wait) {
    case (let resource?, _): (.resource(resource.kind), resource.holder)
    case (_, .task(let awaited)): (.task, awaited)
    case (_, .group(let group)): (.group, strands.first { $0.group === group && !$0.isFinished })
    default: (.continuation, nil)
    }
  }
}
