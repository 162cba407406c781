import InterleavingHooks
import InterleavingModel

@_cdecl("interleaving_on_access") func onAccess(address: UInt, isWrite: Bool, isInout: Bool) {
  let cell = execution.memory.cell(at: address)
  if isInout { cell.isPassedInout = true } else { cell.isAnnounced = true }
  guard !(isInout && cell.isAnnounced) else { return }
  access(cell, isWrite: isWrite)
}

/// Most plain loads and stores are the compiler's own, or reach storage that reference counts keep safe.
@_cdecl("interleaving_on_plain_access") func onPlainAccess(address: UInt, isWrite: Bool) {
  if execution.memory.unsafeBlocks.contains(where: { $0.contains(address) }) {
    access(execution.memory.cell(at: address), isWrite: isWrite)
  } else if let cell = execution.memory.existing(at: address), cell.isPassedInout, !cell.isAnnounced {
    access(cell, isWrite: isWrite)
  }
}

private func access(_ cell: Cell, isWrite: Bool) {
  // `pthread_mutex_lock(&mutex)` counts as a write of the lock itself.
  guard cell.resource?.kind != .lock else { return }
  // The last release of an object comes after every use of it, and so does what its deinit touches.
  world.access(&cell.variable, of: cell, isWrite: isWrite) { !Runtime.isGlobal(cell.address) && Runtime.isInDeinit }
}

@_cdecl("interleaving_on_unsafe_allocation") func onUnsafeAllocation(address: UInt, size: UInt) {
  interleaving_watch_every_access()
  execution.memory.unsafeBlocks.append(address..<address + size)
}

@_cdecl("interleaving_on_free") func onFree(address: UInt, size: UInt) {
  execution.memory.forget(address..<address + size)
  if !execution.memory.unsafeBlocks.isEmpty { execution.memory.unsafeBlocks.removeAll { $0.lowerBound == address } }
}

@_cdecl("interleaving_on_unique") func onUnique(object: UInt, size: UInt) {
  execution.memory.forget(object..<object + size) { $0.resource == nil }
}
