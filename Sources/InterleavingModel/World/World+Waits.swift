// Waiting for a task, a group or a continuation. None of these is a choice: the waiter goes on once the result is there.
extension World {
  /// The running task has its result.
  package func complete(threw: Bool) {
    let strand = running
    if has(.results) { touch(strand.result) }
    if let group = strand.group { leave(group, threw: threw) }
    strand.isFinished = true
  }

  private func leave(_ group: Group, threw: Bool) {
    let strand = running
    if strand.isDiscarded {
      // If it threw, the runtime is about to cancel the other children. That lasts until this job ends.
      if threw { beginCancelling(group.family) } else { waitOutCancellation(of: group.family) }
    } else if threw || !group.isDraining {
      approach(Operation(resource: group.order, kind: .touch))
      witness?.noteFinish(of: strand)
    } else if group.wasObserved {
      // Nobody will see this result, but it could have come before one that was seen.
      approach(Operation(resource: group.order, kind: .touch, use: .read))
    }
    if has(.results) { touch(group.order, .read) }
    group.outstanding -= 1
    if strand.isDiscarded || group.isDraining {
      group.drained.join(strand.clock)
      if let waiter = group.waiter, waiter.next != nil { wake(waiter) }
    } else if group.waiter == nil {
      group.results.append(strand.clock)
    }
  }

  /// The running strand has ended another task's wait, and that task goes on with this job.
  package func wake(_ strand: Strand, with job: Job) {
    strand.clock.join(running.publish())
    strand.next = job
    wake(strand)
  }

  /// The same, for a task whose next job goes to an executor of the test's own.
  func endWait(of strand: Strand) {
    if case .group(let group) = strand.wait {
      strand.clock.join(group.drained)
      group.waiter = nil
    }
    strand.clock.join(running.publish())
    strand.wait = nil
  }

  private func wake(_ strand: Strand) {
    if case .group(let group) = strand.wait {
      // Waking a draining parent for each child would only add turns in which it does nothing.
      if group.isDraining, group.outstanding > 0 { return }
      if group.isDraining { strand.clock.join(group.drained) }
      group.waiter = nil
    }
    strand.wait = nil
    schedule(strand)
  }

  package func wait(for awaited: Strand, priority: UInt8) {
    look(at: awaited.result, .read)
    if awaited.isFinished { receive(awaited.clock, priority: priority) } else { beginWait(.task(awaited)) }
  }

  package func wait(in group: Group, forAll: Bool, priority: UInt8) {
    look(at: group.order, .write)
    if forAll { waitOutCancellation(of: group.family) }
    group.isDraining = forAll
    if !forAll { group.wasObserved = true }
    while forAll, let result = group.results.popFirst() { group.drained.join(result) }
    if let result = group.results.popFirst() {
      receive(result, priority: priority)
    } else if group.outstanding > 0 {
      group.waiter = running
      beginWait(.group(group))
    } else if forAll {
      receive(group.drained, priority: priority)
    }
  }

  package func waitForContinuation(priority: UInt8) {
    if running.next == nil { look(at: running.result, .write) }
    if let resumer = running.earlyResume.take() { return receive(resumer, priority: priority) }
    beginWait(.continuation)
    // A yield is taken to give way every time.
    if running.next != nil { running.optionalSuspension = nil }
  }

  package func resumeContinuation(of strand: Strand) {
    takeStatusLock(of: strand)
    if has(.results), strand !== running { touch(strand.result) }
    guard strand.wait == nil else { return }
    strand.earlyResume = strand === running ? strand.clock : running.publish()
  }

  /// On an executor of the test's own, whether a result is there yet decides whether other jobs get in.
  private func look(at result: @autoclosure () -> Resource, _ use: Use) {
    if running.isOnExecutor { touch(result(), use) }
  }

  private func beginWait(_ wait: Strand.Wait) {
    running.wait = wait
    noteOptionalSuspension()
  }

  private func noteOptionalSuspension() {
    running.optionalSuspension = running.actor.map { .init(actor: $0, turn: $0.turns, era: timeline.era) }
  }

  /// Takes a result that is already there. If it might not have been, the strand might have left its actor to wait.
  /// So it leaves now, and getting straight back in stands for not having left.
  private func receive(_ result: VectorClock, priority: UInt8) {
    let strand = running
    guard !strand.clock.covers(result), strand.host == nil, let actor = strand.actor else {
      return strand.clock.join(result)
    }
    noteOptionalSuspension()
    witness?.noteSuspension(of: strand, isInsideJob: true)
    release(actor)
    strand.actor = nil
    // Only now, because whoever has the actor next need not come after the result.
    strand.clock.join(result)
    approach(Operation(resource: actor, kind: .acquire, priority: priority))
  }
}
