// Locks and semaphores.
extension World {
  /// Returns whether the running strand got the lock.
  @discardableResult package func lock(_ lock: Resource, isRecursive: Bool = false, onlyTry: Bool = false) -> Bool {
    if lock.holder === running {
      if isRecursive { lock.depth += 1 }
      if isRecursive || onlyTry { return isRecursive }
      blockForever(on: Operation(resource: lock, kind: .acquire))
    }
    if onlyTry { require(.unlocksAreOperations) }
    approach(Operation(resource: lock, kind: onlyTry ? .tryAcquire : .acquire))
    let isTaken = lock.holder === running
    witness?.note(lock.kind == .stream ? .write : isTaken ? .lock : .refusedLock, by: running, on: lock)
    return isTaken
  }

  package func unlock(_ lock: Resource) {
    lock.depth -= 1
    guard lock.depth == 0 else { return }
    // Only a try can tell whether it came just before an unlock or just after.
    if lock.kind == .lock, has(.unlocksAreOperations) { approach(Operation(resource: lock, kind: .touch)) }
    release(lock)
  }

  package func wait(on semaphore: Resource) {
    approach(Operation(resource: semaphore, kind: .touch))
    if semaphore.permits == 0 {
      // The pool may have one thread. Blocking it is safe only if a job that is already running will signal.
      let operation = Operation(resource: semaphore, kind: .takePermit)
      let isLentToARunningJob = semaphore.borrowers.contains { $0 != running.id && strands[$0].stack != nil }
      guard isLentToARunningJob || running.actor === mainActor else { blockForever(on: operation) }
      approach(operation)
    }
    semaphore.permits -= 1
    semaphore.borrowers.append(running.id)
    witness?.note(.lock, by: running, on: semaphore)
  }

  package func signal(_ semaphore: Resource) {
    approach(Operation(resource: semaphore, kind: .touch))
    semaphore.permits += 1
    if let index = semaphore.borrowers.firstIndex(of: running.id) { semaphore.borrowers.remove(at: index) }
    witness?.note(.lock, by: running, on: semaphore)
  }

  private func blockForever(on operation: Operation) -> Never {
    running.operation = operation
    witness?.notePause(of: running)
    fail(.stuck)
  }
}
