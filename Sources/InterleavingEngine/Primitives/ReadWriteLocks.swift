import Glibc
import InterleavingModel

@_cdecl("interleaving_on_read_write_lock")
func onReadWriteLock(address: UInt, toWrite: Bool, deadline: Int64, timeout: Int32) -> Int32 {
  let lock = execution.memory.primitive(at: address, make: ReadWriteLock.init)
  // Where glibc returns an error, Darwin may hang, and code that ignores the error goes on with no lock.
  if lock.isWritten(by: world.running), timeout != EBUSY {
    execution.trap("a thread that holds a write lock asked for it again")
  }
  return world.lock(lock, toWrite: toWrite, until: due(deadline)) ? 0 : timeout
}

@_cdecl("interleaving_on_read_write_unlock") func onReadWriteUnlock(address: UInt) {
  world.unlock(execution.memory.primitive(at: address, make: ReadWriteLock.init))
}
