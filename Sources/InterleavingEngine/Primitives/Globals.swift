import InterleavingModel

/// An initializer that takes steps of its own is a lock, which every first use of its global competes for.
private final class Initializer {
  let resource: Resource = Resource(.initializer)
  var end: Moment?
}

/// Returns whether the running strand is the one to initialize it.
@_cdecl("interleaving_on_initializer") func onInitializer(token: UnsafePointer<Int>) -> Bool {
  let address = UInt(bitPattern: token)
  guard world.has(.initializer(address)) else {
    guard token.pointee == 0 else { return false }
    guard !execution.initializers.contains(address) else { execution.trap("a global's initializer uses that global") }
    execution.initializers.append(address)
    world.running.indivisibleDepth += 1
    return true
  }
  let initializer = execution.memory.primitive(at: address, make: Initializer.init)
  if let end = initializer.end {
    guard !world.running.clock.sees(end) else { return false }
    world.approach(Operation(resource: initializer.resource, kind: .touchWhenFree, use: .read))
    return false
  }
  world.lock(initializer.resource)
  if initializer.end != nil { world.unlock(initializer.resource) }
  return initializer.end == nil
}

@_cdecl("interleaving_on_initialized") func onInitialized(token: UInt) {
  guard let initializer: Initializer = execution.memory.existing(at: token)?.primitive() else {
    execution.initializers.removeLast()
    world.running.indivisibleDepth -= 1
    return
  }
  initializer.end = world.running.now
  world.unlock(initializer.resource)
}

@_cdecl("interleaving_on_library_initializer") func onLibraryInitializer(isStart: Bool) {
  world.running.indivisibleDepth += isStart ? 1 : -1
  execution.libraryInitializers += isStart ? 1 : -1
}
