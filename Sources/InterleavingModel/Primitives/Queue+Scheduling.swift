// Submitting blocks to queues, letting them in, and running them.
extension World {
  package func async(on queue: Queue, isBarrier: Bool = false, _ body: @escaping () -> Void) {
    approach(queue, isBarrier: isBarrier)
    let strand = spawn()
    let job = Job(
      .closure { [unowned self] in
        let ticket = running.ticket.take()!
        run(ticket, body)
        leave(ticket)
      }, on: queue.chain.last?.width == .main ? mainActor : nil)
    let ticket = Ticket(queue: queue, isBarrier: isBarrier, strand: strand, job: job)
    strand.ticket = ticket
    pass(ticket, to: 0)
  }

  package func sync(on queue: Queue, isBarrier: Bool = false, _ body: @escaping () -> Void) {
    let chain = queue.chain
    if chain.contains(where: { $0.width == .main ? isOnMainActor : $0.owner?.thread === thread }) {
      machine.trap("`sync` was called on a queue that this thread is already running on")
    }
    noteBlocking()
    approach(queue, isBarrier: isBarrier)
    let ticket = Ticket(queue: queue, isBarrier: isBarrier, strand: running, job: nil)
    ticket.thread = thread
    pass(ticket, to: 0)
    if !ticket.isAdmitted {
      running.ticket = ticket
      witness?.notePause(of: running)
      machine.pause()
      running.ticket = nil
    }
    if chain.last?.width == .main { runOnMain(ticket, body) } else { run(ticket, body) }
    leave(ticket)
  }

  /// Pauses until the queue may be suspended or resumed.
  package func approachSuspension(of queue: Queue) {
    require(.blockStarts)
    touch(queue.gate)
  }

  package func setSuspended(_ queue: Queue, _ isSuspended: Bool) {
    queue.isSuspended = isSuspended
    if !isSuspended { unparkAll(on: queue.gate) }
  }

  /// The queues whose blocks the running code is inside, with their targets.
  package var currentQueues: [Queue] {
    (running.thread?.queues.reversed() ?? []).flatMap(\.chain) + (isOnMainActor ? [mainQueue] : [])
  }

  private func approach(_ queue: Queue, isBarrier: Bool) {
    guard let lowest = queue.chain.last(where: \.isLane) else { return }
    touch(lowest.resource, queue.width == .concurrent && !isBarrier && !queue.isInHierarchy ? .read : .write)
  }

  private func run(_ ticket: Ticket, _ body: () -> Void) {
    for lane in ticket.lanes where has(.blockStarts) {
      touch(lane.gate, .read)
      while lane.isSuspended {
        park(on: lane.gate, fillsPool: false)
        touch(lane.gate, .read)
      }
    }
    let thread = thread
    ticket.thread = thread
    thread.queues.append(ticket.queue)
    if let lane = ticket.lanes.last, ticket.job == nil { witness?.note(.lock, by: running, on: lane.resource) }
    body()
    thread.queues.removeLast()
  }

  /// The main queue runs even a `sync` block on its own thread.
  private func runOnMain(_ ticket: Ticket, _ body: @escaping () -> Void) {
    let (caller, done) = (running, Resource(.queue))
    let job = Job(
      .closure { [unowned self] in
        run(ticket, body)
        unpark(caller, on: done)
      }, on: mainActor)
    park(on: done, behind: start(job), fillsPool: false)
  }

  /// Puts the ticket in line at its lane of this level, or lets it begin if it is through them all.
  private func pass(_ ticket: Ticket, to level: Int) {
    guard level < ticket.lanes.count else { return begin(ticket) }
    ticket.lanes[level].waiting.append(ticket)
    letIn(to: ticket.lanes[level])
  }

  private func letIn(to lane: Queue) {
    while let ticket = lane.waiting.first, lane.owner == nil, lane.active == 0 || !ticket.isAlone(in: lane) {
      lane.waiting.removeFirst()
      admit(ticket, to: lane)
      pass(ticket, to: ticket.lanes.firstIndex { $0 === lane }! + 1)
    }
  }

  private func admit(_ ticket: Ticket, to lane: Queue) {
    lane.active += 1
    if ticket.isAlone(in: lane) { lane.owner = ticket }
    ticket.strand.clock.join(ticket.isAlone(in: lane) ? lane.allEnded : lane.barriersEnded)
  }

  private func begin(_ ticket: Ticket) {
    ticket.isAdmitted = true
    // In a hierarchy, whoever lets it in has just taken a step that decided so.
    if ticket.strand !== running, ticket.queue.isInHierarchy { ticket.strand.clock.join(running.publish()) }
    if let job = ticket.job {
      queue(job, for: ticket.strand, since: ticket.strand.parentage)
    } else if ticket.strand !== running {
      ready.append(ticket.strand)
    }
  }

  private func leave(_ ticket: Ticket) {
    let lanes = ticket.lanes
    guard let lowest = lanes.last else { return }
    if ticket.queue.isInHierarchy { touch(lowest.resource) }
    let history = running.publish()
    for lane in lanes {
      lane.active -= 1
      lane.allEnded.join(history)
      if lane.owner === ticket { (lane.owner, lane.barriersEnded) = (nil, lane.allEnded) }
    }
    // A queue that is being drained keeps its targets for its next block.
    if let level = lanes.dropLast().firstIndex(where: { ticket.isAlone(in: $0) && !$0.waiting.isEmpty }),
      let next = lanes[level].waiting.first, ticket.job != nil, next.job != nil, next.isAlone(in: lanes[level])
    {
      lanes[level].waiting.removeFirst()
      for lane in lanes[level...] { admit(next, to: lane) }
      begin(next)
    }
    for lane in lanes.reversed() { letIn(to: lane) }
  }
}
