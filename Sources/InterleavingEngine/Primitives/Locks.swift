import InterleavingModel

@_cdecl("interleaving_on_lock") func onLock(address: UInt, isRecursive: Bool, onlyTry: Bool) -> Bool {
  world.lock(execution.memory.resource(at: address, .lock), isRecursive: isRecursive, onlyTry: onlyTry)
}

@_cdecl("interleaving_on_stream_lock") func onStreamLock(address: UInt) {
  world.lock(execution.memory.resource(at: address, .stream))
}

/// Returns false for a lock that the explorer does not hold.
@_cdecl("interleaving_on_unlock") func onUnlock(address: UInt) -> Bool {
  guard let lock = execution.memory.existing(at: address)?.resource, lock.holder != nil else { return false }
  world.unlock(lock)
  return true
}
