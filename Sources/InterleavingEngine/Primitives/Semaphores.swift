import InterleavingModel

@_cdecl("interleaving_on_semaphore_create") func onSemaphoreCreate(address: UInt, permits: Int) {
  execution.memory.cell(at: address).attachment = Semaphore(permits: permits)
}

@_cdecl("interleaving_on_semaphore_wait") func onSemaphoreWait(address: UInt, deadline: Int64) -> Int32 {
  guard let semaphore: Semaphore = execution.memory.existing(at: address)?.primitive() else { return -1 }
  return world.wait(on: semaphore, until: due(deadline)) ? 1 : 0
}

@_cdecl("interleaving_on_semaphore_signal") func onSemaphoreSignal(address: UInt) -> Int32 {
  guard let semaphore: Semaphore = execution.memory.existing(at: address)?.primitive() else { return -1 }
  return world.signal(semaphore) ? 1 : 0
}

func noteReleaseOfSemaphore(at address: UInt) {
  guard let semaphore: Semaphore = execution.memory.existing(at: address)?.primitive(), semaphore.isInUse else {
    return
  }
  execution.trap("a semaphore was released with fewer permits than it was made with")
}
