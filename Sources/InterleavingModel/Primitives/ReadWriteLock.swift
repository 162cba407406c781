/// Lets in any number of readers or one writer. As in glibc, a waiting writer does not keep new readers out.
package final class ReadWriteLock {
  package let resource: Resource = Resource(.lock)
  fileprivate var readers: Int = 0
  fileprivate var writer: Strand?

  package init() {}

  package func isWritten(by strand: Strand) -> Bool { writer === strand }
}

extension World {
  /// Returns false if the time came first. A try is a wait until a time that has passed.
  package func lock(_ lock: ReadWriteLock, toWrite: Bool, until due: Int64? = nil) -> Bool {
    noteBlocking()
    touch(lock.resource, toWrite ? .write : .read)
    while lock.writer != nil || (toWrite && lock.readers > 0) {
      guard park(on: lock.resource, until: due, behind: lock.writer, fillsPool: false) else { return false }
      touch(lock.resource, toWrite ? .write : .read)
    }
    if toWrite { lock.writer = running } else { lock.readers += 1 }
    running.held += 1
    witness?.note(.lock, by: running, on: lock.resource)
    return true
  }

  package func unlock(_ lock: ReadWriteLock) {
    touch(lock.resource, lock.writer == nil ? .read : .write)
    if lock.writer.take() == nil { lock.readers = max(lock.readers - 1, 0) }
    running.held -= 1
    if lock.readers == 0 { unparkAll(on: lock.resource) }
  }
}
