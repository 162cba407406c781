// Mutexes. A plain one may be unlocked from anywhere. A recursive one belongs to the thread that took it.
extension World {
  /// Returns whether the running strand got the lock.
  @discardableResult package func lock(_ lock: Resource, isRecursive: Bool = false, onlyTry: Bool = false) -> Bool {
    if isRecursive, lock.owner === thread {
      lock.depth += 1
      return true
    }
    if !isRecursive, lock.holder === running {
      if onlyTry { return false }
      running.operation = Operation(resource: lock, kind: .acquire)
      witness?.notePause(of: running)
      fail(.stuck)
    }
    if onlyTry { require(.unlocks) }
    if lock.kind != .stream { noteBlocking() }
    approach(Operation(resource: lock, kind: onlyTry ? .tryAcquire : .acquire))
    var isTaken = lock.holder === running && lock.owner == nil
    if isTaken, isRecursive {
      lock.owner = thread
      thread.recursiveLocks += 1
    } else if lock.owner?.isIdle == true, !isOnMainActor, !thread.isDedicated {
      // Its holder suspended and gave its thread back, so this job may be on that very thread.
      (lock.depth, isTaken) = (lock.depth + 1, true)
      running.guestOf = lock.owner
    }
    if isTaken, lock.depth == 1 { running.held += 1 }
    witness?.note(lock.kind == .stream ? .write : isTaken ? .lock : .refusedLock, by: running, on: lock)
    return isTaken
  }

  /// Returns false if the time came first.
  package func lock(_ lock: Resource, isRecursive: Bool, until due: Int64) -> Bool {
    while !self.lock(lock, isRecursive: isRecursive, onlyTry: true) {
      guard park(on: lock, until: due) else { return false }
    }
    return true
  }

  /// Returns false, and does nothing, for a recursive lock that is another thread's.
  @discardableResult package func unlock(_ lock: Resource) -> Bool {
    if let owner = lock.owner, owner !== thread, owner !== running.guestOf {
      guard owner.isIdle, choose(among: 2, for: .thread) == 1 else { return false }
    }
    lock.depth -= 1
    guard lock.depth == 0 else { return true }
    if lock.kind == .lock, has(.unlocks) { touch(lock) }
    lock.holder?.held -= 1
    lock.owner.take()?.recursiveLocks -= 1
    release(lock)
    if !lock.waiters.isEmpty { unparkAll(on: lock) }
    return true
  }
}
