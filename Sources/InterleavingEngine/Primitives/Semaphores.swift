import InterleavingModel

@_cdecl("interleaving_on_semaphore_create") func onSemaphoreCreate(address: UInt, permits: Int) {
  execution.memory.resource(at: address, .semaphore).permits = permits
}

@_cdecl("interleaving_on_semaphore") func onSemaphore(address: UInt, isWait: Bool) -> Bool {
  guard let semaphore = execution.memory.existing(at: address)?.resource else { return false }
  if isWait { world.wait(on: semaphore) } else { world.signal(semaphore) }
  return true
}
