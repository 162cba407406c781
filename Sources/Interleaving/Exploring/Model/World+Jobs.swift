import InterleavingHooks

/// What the runtime was told about a task that has not started yet.
struct Birth {
  var group: Group?
  var isChild: Bool = false
  var isDiscarded: Bool = false
}

// Starting, queueing and running jobs.
extension World {
  func taskWasCreated(_ task: UnsafeMutableRawPointer) {
    isCreating = false
    guard let birth = birth.take() else { return }
    let cell = memory.cell(at: UInt(bitPattern: task))
    (cell.strand, cell.birth) = (nil, birth)
  }

  func enqueue(_ pointer: UnsafeMutableRawPointer, on identity: UInt, _ implementation: UInt) {
    let actor = identity == 0 ? nil : actor(identity, implementation)
    let job = Strand.Job(pointer: pointer, actor: actor, priority: Runtime.priority(of: pointer))
    if !isCreating, pointer == running.task {
      // A hop. It is scheduled when the job returns.
      (running.next, running.wait) = (job, nil)
    } else if !isCreating, Runtime.isTask(pointer), let strand = strand(of: pointer) {
      strand.clock.join(running.publish())
      strand.next = job
      wake(strand)
    } else {
      let since = running.now
      start(Runtime.isTask(pointer) ? adopt(pointer) : spawn(), with: job, since: since)
    }
  }

  func start(_ strand: Strand, with job: Strand.Job, since: Moment) {
    strand.next = job
    job.actor?.queue.append(Resource.Queued(strand: strand.id, since: since, priority: job.priority))
    schedule(strand)
  }

  func schedule(_ strand: Strand) {
    if let actor = strand.next!.actor {
      post(Operation(resource: actor, kind: .acquire, priority: strand.next!.priority), for: strand)
    } else {
      ready.append(strand)
    }
  }

  /// `Task.yield()` queues a job that resumes the task, so the task's own strand can run it.
  func yield(_ job: UnsafeMutableRawPointer) {
    running.next = Strand.Job(pointer: job)
    running.hasJustYielded = true
    running.yields += 1
    timeline.mostYields = max(timeline.mostYields, running.yields)
  }

  func strand(of task: UnsafeMutableRawPointer) -> Strand? { memory.existing(at: UInt(bitPattern: task))?.strand }

  private func adopt(_ task: UnsafeMutableRawPointer) -> Strand {
    let cell = memory.cell(at: UInt(bitPattern: task))
    let birth = birth.take() ?? cell.birth.take() ?? Birth()
    let strand = spawn(family: birth.group?.family ?? (birth.isChild ? running.family : nil))
    (strand.task, strand.group, strand.isDiscarded) = (task, birth.group, birth.isDiscarded)
    birth.group?.outstanding += 1
    birth.group?.isDraining = false
    cell.strand = strand
    return strand
  }

  private func actor(_ identity: UInt, _ implementation: UInt) -> Resource {
    if identity == mainActor.executor.identity { return mainActor }
    guard implementation == 0 else { abandon(.outOfReach(feature: "a custom executor")) }
    let actor = memory.resource(at: identity, .actor)
    if actor.executor.identity == 0 {
      actor.executor = (identity, 0)
      if recorder != nil { actor.name = Runtime.typeName(ofObjectAt: identity) }
    }
    return actor
  }

  /// Runs the strand's next job to its end, on the current fiber.
  func runJob() {
    let strand = running
    let job = strand.next.take()!
    if job.isBlock {
      interleaving_run_block(job.pointer)
    } else {
      let executor = job.actor?.executor ?? (identity: 0, implementation: 0)
      interleaving_run_job(job.pointer, executor.identity, executor.implementation)
    }
    if strand.task == nil || (strand.isTimer && strand.next == nil) { strand.isFinished = true }
    endJob(of: strand)
    if let actor = strand.actor.take() { release(actor) }
    strand.fiber.take()!.giveBack()
  }

  private func endJob(of strand: Strand) {
    if !strand.cancelling.isEmpty { endCancelling() }
    if !strand.isFinished, !strand.isTimer { recorder?.noteSuspension(of: strand) }
    if strand.next != nil { schedule(strand) }
  }

  /// An immediate task runs inside its creator's job, and on its actor, until it first suspends.
  func beginImmediate(_ task: UnsafeMutableRawPointer, on executor: UInt) {
    let (host, strand) = (running, adopt(task))
    (strand.host, strand.fiber, strand.indivisibleDepth) = (host, host.fiber, host.indivisibleDepth)
    strand.actor = executor == 0 ? nil : host.actor
    running = strand
  }

  func endImmediate() {
    let (strand, host) = (running, running.host!)
    endJob(of: strand)
    host.clock.join(strand.publish())
    (strand.host, strand.fiber, strand.actor, strand.indivisibleDepth) = (nil, nil, nil, 0)
    // It did suspend, or its creator would not be going on.
    strand.optionalSuspension = nil
    running = host
  }
}
