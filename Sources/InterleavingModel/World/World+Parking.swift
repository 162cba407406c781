// Blocking a thread until another strand wakes it. A primitive touches its resource, looks at its state, and parks if
// it must wait. Whoever changes that state unparks it. The search needs to know nothing more about the primitive.
extension World {
  /// Pauses the running strand until it is unparked, and returns true, or until the time comes.
  ///
  /// `blocker` is for the trace. `fillsPool` is false for a wait that ends without any new job having to start.
  @discardableResult package func park(
    on resource: Resource, until due: Int64? = nil, behind blocker: Strand? = nil, fillsPool: Bool = true,
    isEnlisted: Bool = false, isPatient: Bool = false
  ) -> Bool {
    let strand = running
    if !isEnlisted { enlist(on: resource) }
    if case .parked = strand.wait, due.map({ $0 > time(of: strand) }) ?? true {
      strand.wait = .parked(resource, behind: blocker)
      witness?.notePause(of: strand)
      if fillsPool, isOnPool { blockPoolThread() }
      if let due { setAlarm(for: strand, at: due, isPatient: isPatient) }
      strand.parking = due == nil ? .untimed : .timed
      machine.pause()
      strand.parking = nil
      freePoolThread(of: strand)
      // Giving up competes with whatever would have ended the wait.
      if strand.hasAlarmRung { touch(resource) }
      strand.hasAlarmRung = false
    }
    guard strand.wait.take() != nil else { return true }
    resource.waiters.removeAll { $0 === strand }
    return false
  }

  /// Counts the running strand among the waiters, ahead of steps that it must take before it parks.
  func enlist(on resource: Resource) {
    running.wait = .parked(resource, behind: nil)
    resource.waiters.append(running)
  }

  func unpark(_ strand: Strand, on resource: Resource) {
    resource.waiters.removeAll { $0 === strand }
    strand.wait = nil
    // One whose time has come goes on by itself, and must still be seen to compete with this step.
    if strand.parking == .timed, !cancelAlarm(of: strand) { return }
    strand.clock.join(running.publish())
    if strand.parking.take() != nil { ready.append(strand) }
  }

  /// Wakes any one waiter. Returns false if there is none.
  @discardableResult package func unparkOne(on resource: Resource) -> Bool {
    guard !resource.waiters.isEmpty else { return false }
    unpark(resource.waiters[choose(among: resource.waiters.count, for: .waiter)], on: resource)
    return true
  }

  package func unparkAll(on resource: Resource) {
    for waiter in resource.waiters { unpark(waiter, on: resource) }
  }

  // MARK: The pool may have a single thread

  /// Whether the running code is on one of the threads that tasks share.
  private var isOnPool: Bool { sequence(first: running, next: \.host).contains { $0.host == nil && isPoolJob($0) } }

  var mightBlockATask: Bool { isOnPool && strands.contains { $0.task != nil && $0 !== running } }

  private func isPoolJob(_ strand: Strand) -> Bool {
    strand.task != nil && strand.host == nil && !strand.isTimer && strand !== runLoopOwner
      && (strand.stack == nil ? strand.next?.actor : strand.actor) !== mainActor
  }

  private func blockPoolThread() {
    poolBlockers.append(running)
    if has(.poolWidth), poolFiller == nil, choose(among: 2, for: .poolWidth) == 0 { poolFiller = running }
  }

  private func freePoolThread(of strand: Strand) {
    poolBlockers.removeAll { $0 === strand }
    guard poolFiller === strand else { return }
    poolFiller = nil
    for waiting in heldBack {
      waiting.clock.join(strand.publish())
      ready.append(waiting)
    }
    heldBack = []
  }

  /// Whether the strand is a job that might not have got a thread before the blocker took the last one.
  func needsThread(_ strand: Strand, takenBy blocker: Strand) -> Bool {
    guard strand !== blocker, isPoolJob(strand) else { return false }
    return strand.stack == nil || (!blocker.clock.covers(strand.jobStart) && !strand.holdsSomething)
  }

  /// Until a job is seen to run while another blocks, the width of the pool is not worth a choice.
  func notePoolUse(by strand: Strand) {
    guard !has(.poolWidth), poolBlockers.contains(where: { $0.wait != nil && needsThread(strand, takenBy: $0) }) else {
      return
    }
    lateEnding = lateEnding ?? .needs([.poolWidth])
  }
}
