import InterleavingModel

@_cdecl("interleaving_on_condition_wait") func onConditionWait(condition: UInt, lock: UInt, deadline: Int64) -> Int32 {
  let cell = execution.memory.existing(at: lock)
  if let operations: Operations = cell?.primitive() { return operations.wait(until: due(deadline)) ? 1 : 0 }
  guard let lock = cell?.resource, lock.holder != nil else { return -1 }
  let condition = execution.memory.resource(at: condition, .condition)
  return world.wait(on: condition, releasing: lock, until: due(deadline)) ? 1 : 0
}

@_cdecl("interleaving_on_condition_signal") func onConditionSignal(condition: UInt, all: Bool) {
  let operations = execution.state(Operations.self)
  guard operations.depth == 0 else { return operations.signal() }
  world.signal(execution.memory.resource(at: condition, .condition), all: all)
}
