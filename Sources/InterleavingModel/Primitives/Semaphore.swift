package final class Semaphore {
  package let resource: Resource = Resource(.semaphore)
  fileprivate var permits: Int
  private let initial: Int

  package init(permits: Int) { (self.permits, initial) = (permits, permits) }

  package var isInUse: Bool { permits < initial }
}

extension World {
  /// Returns false if the time came first.
  package func wait(on semaphore: Semaphore, until due: Int64? = nil) -> Bool {
    noteBlocking()
    touch(semaphore.resource)
    if semaphore.permits > 0 {
      semaphore.permits -= 1
    } else if !park(on: semaphore.resource, until: due) {
      return false
    }
    running.permits += 1
    witness?.note(.lock, by: running, on: semaphore.resource)
    return true
  }

  /// Returns whether that woke a waiter.
  @discardableResult package func signal(_ semaphore: Semaphore) -> Bool {
    touch(semaphore.resource)
    running.permits = max(running.permits - 1, 0)
    witness?.note(.lock, by: running, on: semaphore.resource)
    if unparkOne(on: semaphore.resource) { return true }
    semaphore.permits += 1
    return false
  }
}
