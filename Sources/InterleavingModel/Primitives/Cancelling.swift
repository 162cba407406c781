// Cancelling a task marks it, and then runs its handlers and cancels its children while it holds the task's status
// lock. Resuming a task takes that lock too. A second cancellation sees the mark, and returns without waiting.
extension World {
  /// `task` is nil for a group. Each call needs its `endCancelling`.
  package func beginCancelling(_ family: Resource, task: Strand? = nil) {
    sawCancellation = true
    let isOutermost = family.holder !== running
    if isOutermost {
      approach(Operation(resource: family, kind: .cancel, subject: task))
      witness?.note(.cancel, by: running, on: family)
    } else if running.lastStep != family.lastStep {
      // A handler has given way since, so others may have seen this child before its turn came.
      touch(family)
      family.noteAcquisition()
    }
    family.lastStep = running.lastStep
    let isFirst = task?.isCancelled != true
    if isFirst, let task { (task.isCancelled, task.canceller) = (true, running) }
    running.cancelling.append(
      Cancelling(family: isOutermost && family.holder === running ? family : nil, task: isFirst ? task : nil))
  }

  package func endCancelling() {
    let ended = running.cancelling.removeLast()
    if let task = ended.task { (task.canceller, task.statusReleased) = (nil, running.publish()) }
    if let family = ended.family { release(family) }
  }

  package func readCancellation(of family: Resource, changesHandlers: Bool) {
    guard family.holder !== running else { return }
    approach(Operation(resource: family, kind: changesHandlers ? .touchWhenFree : .touch, use: .read))
    if !changesHandlers { witness?.note(.read, by: running, on: family) }
  }

  func waitOutCancellation(of family: Resource) {
    if family.holder != nil { readCancellation(of: family, changesHandlers: true) }
  }

  /// The running strand is about to wait for something that another may hold.
  func noteBlocking() {
    if !running.cancelling.isEmpty { require(.resumes) }
  }

  /// Waiting for the status lock is harmless unless the strand keeps something from the handlers meanwhile.
  func takeStatusLock(of task: Strand) {
    guard task.family.holder !== running, task !== running else { return }
    noteBlocking()
    guard has(.resumes), running.holdsSomething || isOnMainActor else { return }
    approach(Operation(resource: task.family, kind: .resume, use: .read, subject: task))
  }
}

/// One level of a cancellation that is under way, and what it must let go of.
struct Cancelling {
  let family: Resource?
  let task: Strand?
}
