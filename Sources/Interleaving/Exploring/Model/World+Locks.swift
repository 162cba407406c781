// Locks, semaphores and cancellation.
extension World {
  func lock(_ lock: Resource, isRecursive: Bool, onlyTry: Bool) -> Bool {
    if lock.holder === running {
      if isRecursive { lock.depth += 1 }
      if isRecursive || onlyTry { return isRecursive }
      running.operation = Operation(resource: lock, kind: .acquire)
      recorder?.notePause(of: running)
      abandon(.failed(.stuck, summary: nil))
    }
    if onlyTry, !unlocksAreOperations { abandon(.sawTryLock) }
    approach(Operation(resource: lock, kind: onlyTry ? .tryAcquire : .acquire))
    recorder?.note(lock.kind == .lock ? .lock : .write, by: running, on: lock)
    return lock.holder === running
  }

  /// Returns false for a lock that the explorer does not hold.
  func unlock(at address: UInt) -> Bool {
    guard let lock = memory.existing(at: address)?.resource, lock.holder != nil else { return false }
    lock.depth -= 1
    guard lock.depth == 0 else { return true }
    // Only a try can tell whether it came just before an unlock or just after.
    if unlocksAreOperations, lock.kind == .lock { approach(Operation(resource: lock, kind: .touch)) }
    release(lock)
    return true
  }

  func wait(on semaphore: Resource) {
    approach(Operation(resource: semaphore, kind: .touch))
    if semaphore.permits == 0 {
      // The pool may have one thread. Blocking it is safe only if a job that is already running will signal.
      let operation = Operation(resource: semaphore, kind: .takePermit)
      let isLentToARunningJob = semaphore.borrowers.contains { $0 != running.id && strands[$0].fiber != nil }
      guard isLentToARunningJob || running.actor === mainActor else {
        running.operation = operation
        abandon(.failed(.stuck, summary: nil))
      }
      approach(operation)
    }
    semaphore.permits -= 1
    semaphore.borrowers.append(running.id)
  }

  func signal(_ semaphore: Resource) {
    approach(Operation(resource: semaphore, kind: .touch))
    semaphore.permits += 1
    if let index = semaphore.borrowers.firstIndex(of: running.id) { semaphore.borrowers.remove(at: index) }
  }

  /// The runtime calls cancellation handlers under a lock, so cancelling holds the family until it is done.
  /// Returns false for the cancelling of a child, which is part of its parent's.
  func beginCancelling(_ family: Resource) -> Bool {
    guard family.holder !== running else { return false }
    sawCancellation = true
    approach(Operation(resource: family, kind: .acquire))
    recorder?.note(.cancel, by: running, on: family)
    running.cancelling.append(family)
    return true
  }

  func endCancelling() { release(running.cancelling.removeLast()) }

  func readCancellation(of family: Resource, changesHandlers: Bool) {
    guard family.holder !== running else { return }
    approach(Operation(resource: family, kind: changesHandlers ? .touchWhenFree : .touch, use: .read))
    if !changesHandlers { recorder?.note(.read, by: running, on: family) }
  }

  func waitOutCancellation(of family: Resource) {
    if family.holder != nil { readCancellation(of: family, changesHandlers: true) }
  }
}
