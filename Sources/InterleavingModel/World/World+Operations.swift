// When an operation may go ahead, and what it comes after.
extension World {
  /// Pauses the running strand until the search lets it perform the operation.
  package func approach(_ operation: Operation) {
    let strand = running
    if operation.resource.kind != .lifetime { machine.noteVisibleStep() }
    strand.operation = operation
    // A library's real lock may be held here, and would block this thread as soon as another strand wanted it.
    if strand.indivisibleDepth > 0, isEnabled(strand) { return apply(strand.operation.take()!, by: strand) }
    post(operation, for: strand)
    witness?.notePause(of: strand)
    machine.pause()
  }

  /// The commonest operation, which can always go ahead.
  package func touch(_ resource: Resource, _ use: Use = .write) {
    approach(Operation(resource: resource, kind: .touch, use: use))
  }

  /// A write to something that keeps no order of its own. Returns whether anything else ordered it after the last.
  package func touchInOrder(_ resource: Resource) -> Bool {
    let before = running.clock
    touch(resource)
    return running.indivisibleDepth > 0 || !resource.wasContested(at: before)
  }

  func isEnabled(_ strand: Strand) -> Bool {
    let operation = strand.operation!
    let resource = operation.resource
    if let poolFiller, needsThread(strand, takenBy: poolFiller) { return false }
    switch operation.kind {
    case .touch, .tryAcquire: return true
    case .touchWhenFree: return resource.holder == nil
    case .cancel: return resource.holder == nil || operation.subject?.isCancelled == true
    case .resume: return operation.subject?.canceller == nil
    case .acquire:
      if resource.owner?.isIdle == true { return strand.actor !== mainActor && strand.thread?.isDedicated != true }
      return resource.holder == nil && (resource.queue.isEmpty || !isQueuedBehindAnother(strand, operation))
    }
  }

  /// Jobs reach an actor in the order they were queued, if anything fixes that order. The main actor keeps to it.
  /// Other actors let a higher priority go first.
  private func isQueuedBehindAnother(_ strand: Strand, _ operation: Operation) -> Bool {
    let actor = operation.resource
    if let wait = strand.optionalSuspension, wait.actor === actor, wait.turn == actor.turns, wait.era == timeline.era {
      return false
    }
    for queued in actor.queue {
      if queued.strand == strand.id { return false }
      if strand.clock.covers(queued.since), actor === mainActor || queued.priority >= operation.priority { return true }
    }
    return false
  }

  func perform(_ operation: Operation, by strand: Strand) {
    let resource = operation.resource
    offerRaces(of: operation, by: strand)
    for event in resource.predecessors(of: operation.use) {
      // An atomic's own orderings say what it synchronizes.
      if resource.kind == .atomic { strand.clock.follow(event.clock) } else { strand.clock.join(event.clock) }
    }
    let wasFree = resource.holder == nil
    apply(operation, by: strand)
    strand.clock.tick(strand.id)
    let event = Event(index: events, strand: strand, operation: operation, era: timeline.era)
    strand.clock.tick(strand.id)
    strand.lastEvent = event.moment
    events += 1
    resource.record(event, acquires: wasFree && resource.holder != nil)
    if resource.kind == .actor {
      if let last = resource.lastHolder, let wait = last.optionalSuspension, wait.actor === resource,
        wait.turn == resource.turns - 1
      {
        last.optionalSuspension?.nextTurn = event
      }
      resource.lastHolder = strand
    }
    search.observe(event, in: self)
  }

  private func apply(_ operation: Operation, by strand: Strand) {
    let resource = operation.resource
    switch operation.kind {
    case .touch: break
    case .resume: if let released = operation.subject?.statusReleased { strand.clock.join(released) }
    case .cancel where operation.subject?.isCancelled == true: break
    case .touchWhenFree: strand.clock.join(resource.released)
    case .acquire, .tryAcquire, .cancel:
      guard resource.holder == nil else { return }
      strand.clock.join(resource.released)
      resource.holder = strand
      resource.depth = 1
      if resource.kind == .actor { beginTurn(of: strand, on: resource) }
    }
  }

  private func beginTurn(of strand: Strand, on actor: Resource) {
    strand.actor = actor
    strand.optionalSuspension = nil
    actor.turns += 1
    if let index = actor.queue.firstIndex(where: { $0.strand == strand.id }) { actor.queue.remove(at: index) }
    if actor === mainActor {
      state.load.endTurn()
      state.load.hops += 1
      noteMainTurn(of: strand)
    }
  }

  package func release(_ resource: Resource) {
    resource.released = running.publish()
    resource.holder = nil
  }

  /// A strand that was still waiting when the run or its era ended might have got in ahead of whoever kept it out.
  func offerRacesOfTheBlocked() {
    for strand in pending where !isEnabled(strand) { offerRaces(of: strand.operation!, by: strand) }
  }

  /// Tells the search of each earlier event that this operation could have come before.
  private func offerRaces(of operation: Operation, by strand: Strand) {
    guard search.wantsRaces(at: events) else { return }
    let predecessors = operation.resource.predecessors(of: operation.use)
    func offer(_ event: Event) {
      guard event.era == timeline.era, !strand.clock.covers(event.moment) else { return }
      search.reverse(event, and: operation, of: strand)
    }
    for event in predecessors where !predecessors.contains(where: { $0 !== event && $0.clock.covers(event.moment) }) {
      offer(event)
    }
    if let wait = strand.optionalSuspension, wait.actor === operation.resource, let turn = wait.nextTurn { offer(turn) }
    // It cannot come between an acquisition and its release, but it can come before both.
    if operation.kind != .touch, operation.kind != .tryAcquire,
      let acquisition = operation.resource.lastAcquisition, acquisition !== predecessors.first
    {
      offer(acquisition)
    }
  }
}
