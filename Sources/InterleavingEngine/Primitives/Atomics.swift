import InterleavingModel

@_cdecl("interleaving_on_atomic") func onAtomic(address: UInt, isWrite: Bool) {
  guard !Runtime.isCompilerCache(address) else { return }
  let atomic = execution.memory.resource(at: address, .atomic)
  world.approach(Operation(resource: atomic, kind: .touch, use: isWrite ? .write : .read))
  if isWrite { world.noteWrite() }
  execution.recorder?.note(isWrite ? .write : .read, by: world.running, on: atomic)
}
