// A condition variable is a resource that is only ever waited on. A signal with no waiter is lost.
extension World {
  /// Returns false if the time came first. Either way the lock is held again.
  package func wait(on condition: Resource, releasing lock: Resource, until due: Int64? = nil) -> Bool {
    touch(condition)
    witness?.note(.use(.condition), by: running, on: condition)
    // POSIX lets a wait end for no reason. Once in a run is enough to show a missing loop.
    let isSpurious = !hasWokenSpuriously && choose(among: 2, for: .wakeUp) == 1
    if isSpurious { hasWokenSpuriously = true } else { enlist(on: condition) }
    let isRecursive = lock.owner != nil
    unlock(lock)
    let isWoken = isSpurious || park(on: condition, until: due, isEnlisted: true)
    self.lock(lock, isRecursive: isRecursive)
    return isWoken
  }

  package func signal(_ condition: Resource, all: Bool) {
    touch(condition)
    witness?.note(.use(.condition), by: running, on: condition)
    if all { unparkAll(on: condition) } else { unparkOne(on: condition) }
  }
}
