// Starting, queueing and running jobs.
extension World {
  /// A strand that follows on from what the running one has done.
  package func spawn(family: Resource? = nil) -> Strand {
    // The task that starts the test is no strand, and has no history.
    let clock = strands.isEmpty ? VectorClock() : running.publish()
    let strand = Strand(id: strands.count, clock: clock, family: family ?? Resource(.cancellation))
    strands.append(strand)
    witness?.noteStart(of: strand)
    return strand
  }

  private func spawn(task: UnsafeMutableRawPointer, _ birth: Birth) -> Strand {
    let strand = spawn(family: birth.group?.family ?? (birth.isChild ? running.family : nil))
    (strand.task, strand.group, strand.isDiscarded) = (task, birth.group, birth.isDiscarded)
    birth.group?.outstanding += 1
    birth.group?.isDraining = false
    return strand
  }

  /// Queues a new task's first job.
  package func start(task: UnsafeMutableRawPointer, _ birth: Birth, with job: Job) -> Strand {
    let (since, strand) = (running.now, spawn(task: task, birth))
    queue(job, for: strand, since: since)
    return strand
  }

  /// Queues a job that belongs to no task.
  @discardableResult package func start(_ job: Job) -> Strand {
    let (since, strand) = (running.now, spawn())
    queue(job, for: strand, since: since)
    return strand
  }

  private func queue(_ job: Job, for strand: Strand, since: Moment) {
    strand.next = job
    job.actor?.queue.append(Resource.Queued(strand: strand.id, since: since, priority: job.priority))
    schedule(strand)
  }

  /// The running task goes on elsewhere, once its job has returned.
  package func hop(to job: Job) { (running.next, running.wait) = (job, nil) }

  /// The running task gives way, and then goes on with this job.
  package func yield(to job: Job) {
    running.next = job
    running.hasJustYielded = true
    running.yields += 1
    timeline.mostYields = max(timeline.mostYields, running.yields)
  }

  func schedule(_ strand: Strand) {
    if let actor = strand.next!.actor {
      post(Operation(resource: actor, kind: .acquire, priority: strand.next!.priority), for: strand)
    } else {
      ready.append(strand)
    }
  }

  /// The job that the machine is to run for the strand that it has just entered.
  package func beginJob() -> Job { running.next.take()! }

  package func endJob() {
    let strand = running
    if strand.task == nil || (strand.isTimer && strand.next == nil) { strand.isFinished = true }
    leaveThread(strand)
    if let actor = strand.actor.take() { release(actor) }
    strand.stack = nil
  }

  private func leaveThread(_ strand: Strand) {
    if !strand.cancelling.isEmpty { endCancelling() }
    if !strand.isFinished, !strand.isTimer { witness?.noteSuspension(of: strand, isInsideJob: false) }
    if strand.next != nil { schedule(strand) }
  }

  /// An immediate task runs inside its creator's job, and on its actor, until it first suspends.
  package func beginImmediate(task: UnsafeMutableRawPointer, _ birth: Birth, isOnPool: Bool) -> Strand {
    let (host, strand) = (running, spawn(task: task, birth))
    (strand.host, strand.stack, strand.indivisibleDepth) = (host, host.stack, host.indivisibleDepth)
    strand.actor = isOnPool ? nil : host.actor
    running = strand
    return strand
  }

  package func endImmediate() {
    let (strand, host) = (running, running.host!)
    leaveThread(strand)
    host.clock.join(strand.publish())
    (strand.host, strand.stack, strand.actor, strand.indivisibleDepth) = (nil, nil, nil, 0)
    // It did suspend, or its creator would not be going on.
    strand.optionalSuspension = nil
    running = host
  }
}
