import InterleavingHooks

// The engine's side of the C hooks, which hooks.h declares. Each is called unhooked, on the exploring thread.

public typealias Pointer = UnsafeMutableRawPointer

private var world: World { World.active }

@_cdecl("interleaving_on_fiber") public func onFiber() {
  world.runJob()
  Fiber.pause()
}

@_cdecl("interleaving_on_creating") public func onCreating(group: Pointer?, isChild: Bool, isDiscarded: Bool) {
  world.isCreating = true
  world.birth = Birth(group: group.map(world.group), isChild: isChild, isDiscarded: isDiscarded)
}

@_cdecl("interleaving_on_created") public func onCreated(task: Pointer) { world.taskWasCreated(task) }

@_cdecl("interleaving_on_enqueue") public func onEnqueue(job: Pointer, executor: UInt, implementation: UInt) {
  world.enqueue(job, on: executor, implementation)
}

@_cdecl("interleaving_on_yield") public func onYield(job: Pointer) { world.yield(job) }

@_cdecl("interleaving_on_timer") public func onTimer(job: Pointer, deadline: Int64) {
  world.setTimer(job, deadline: deadline)
}

@_cdecl("interleaving_on_main_block") public func onMainBlock(block: Pointer, deadline: Int64) {
  world.enqueueOnMainQueue(block, deadline: deadline)
}

@_cdecl("interleaving_on_immediate_start") public func onImmediateStart(task: Pointer, executor: UInt) {
  world.beginImmediate(task, on: executor)
}

@_cdecl("interleaving_on_immediate_end") public func onImmediateEnd() { world.endImmediate() }

@_cdecl("interleaving_on_completion") public func onCompletion(task: Pointer, threw: Bool) {
  world.complete(task, threw: threw)
}

@_cdecl("interleaving_on_task_wait") public func onTaskWait(task: Pointer, context: Pointer, resume: UInt) {
  world.recorder?.noteAwait(by: world.running, in: context, resumingAt: resume)
  world.wait(for: task)
}

@_cdecl("interleaving_on_group_wait") public func onGroupWait(group: Pointer, context: Pointer, forAll: Bool) {
  world.recorder?.noteAwait(by: world.running, in: context, resumingAt: 0)
  world.wait(in: world.group(at: group), forAll: forAll || Runtime.isDraining(context))
}

@_cdecl("interleaving_on_group_end") public func onGroupEnd(group: Pointer) {
  world.memory.existing(at: UInt(bitPattern: group))?.group = nil
}

@_cdecl("interleaving_on_continuation_wait") public func onContinuationWait(context: Pointer) {
  world.recorder?.noteAwait(by: world.running, in: context, resumingAt: 0)
  world.waitForContinuation()
}

@_cdecl("interleaving_on_continuation_resume") public func onContinuationResume(task: Pointer) {
  world.recorder?.note(.resume, by: world.running, on: nil)
  world.resumeContinuation(of: task)
}

private func family(of task: Pointer?, or group: Pointer?) -> Resource? {
  // A new child of a cancelled parent is cancelled before anything can see it.
  guard !world.isCreating else { return nil }
  if let group { return world.group(at: group).family }
  guard let task else { return world.running.family }
  return world.strand(of: task)?.family
}

@_cdecl("interleaving_on_cancel_start") public func onCancelStart(task: Pointer?, group: Pointer?) -> Bool {
  family(of: task, or: group).map(world.beginCancelling) ?? false
}

@_cdecl("interleaving_on_cancel_end") public func onCancelEnd() { world.endCancelling() }

@_cdecl("interleaving_on_cancellation_read")
public func onCancellationRead(task: Pointer?, group: Pointer?, changesHandlers: Bool) {
  if let family = family(of: task, or: group) { world.readCancellation(of: family, changesHandlers: changesHandlers) }
}

@_cdecl("interleaving_on_lock") public func onLock(address: UInt, isRecursive: Bool, onlyTry: Bool) -> Bool {
  world.lock(world.memory.resource(at: address, .lock), isRecursive: isRecursive, onlyTry: onlyTry)
}

@_cdecl("interleaving_on_stream_lock") public func onStreamLock(address: UInt) {
  _ = world.lock(world.memory.resource(at: address, .stream), isRecursive: false, onlyTry: false)
}

@_cdecl("interleaving_on_unlock") public func onUnlock(address: UInt) -> Bool { world.unlock(at: address) }

@_cdecl("interleaving_on_semaphore_create") public func onSemaphoreCreate(address: UInt, permits: Int) {
  world.memory.resource(at: address, .semaphore).permits = permits
}

@_cdecl("interleaving_on_semaphore") public func onSemaphore(address: UInt, isWait: Bool) -> Bool {
  guard let semaphore = world.memory.existing(at: address)?.resource else { return false }
  if isWait { world.wait(on: semaphore) } else { world.signal(semaphore) }
  world.recorder?.note(.lock, by: world.running, on: semaphore)
  return true
}

@_cdecl("interleaving_on_atomic") public func onAtomic(address: UInt, isWrite: Bool) {
  guard !Runtime.isCompilerCache(address) else { return }
  let atomic = world.memory.resource(at: address, .atomic)
  world.approach(Operation(resource: atomic, kind: .touch, use: isWrite ? .write : .read))
  if isWrite { world.lastWrite = world.steps }
  world.recorder?.note(isWrite ? .write : .read, by: world.running, on: atomic)
}

@_cdecl("interleaving_on_access") public func onAccess(address: UInt, isWrite: Bool, isInout: Bool) {
  world.access(address, isWrite: isWrite, isInout: isInout)
}

@_cdecl("interleaving_on_plain_access") public func onPlainAccess(address: UInt, isWrite: Bool) {
  world.plainAccess(address, isWrite: isWrite)
}

@_cdecl("interleaving_on_unsafe_allocation") public func onUnsafeAllocation(address: UInt, size: UInt) {
  interleaving_watch_every_access()
  world.memory.unsafeBlocks.append(address..<address + size)
}

@_cdecl("interleaving_on_free") public func onFree(address: UInt, size: UInt) { world.free(address..<address + size) }

@_cdecl("interleaving_on_unique") public func onUnique(object: UInt, size: UInt) {
  world.memory.forget(object..<object + size) { $0.resource == nil }
}

@_cdecl("interleaving_on_once") public func onOnce(isStart: Bool) { world.running.indivisibleDepth += isStart ? 1 : -1 }

@_cdecl("interleaving_on_clock") public func onClock() -> Int64 { world.readClock() }

@_cdecl("interleaving_on_thread_sleep") public func onThreadSleep(nanoseconds: Int64) {
  world.block(for: nanoseconds, label: "sleep")
}

@_cdecl("interleaving_on_random") public func onRandom(buffer: Pointer, size: Int, isIdentifier: Bool) {
  if !isIdentifier { world.usedRandomness = true }
  for offset in 0..<size {
    buffer.storeBytes(of: UInt8(truncatingIfNeeded: world.random.next()), toByteOffset: offset, as: UInt8.self)
  }
}

@_cdecl("interleaving_on_main_query") public func onMainQuery() -> Bool { world.isOnMainActor }

@_cdecl("interleaving_on_foreign") public func onForeign(feature: UnsafePointer<CChar>) {
  let ending = World.Ending.outOfReach(feature: String(cString: feature))
  // A library's initializer that was abandoned would block its next user for ever.
  if world.running.indivisibleDepth > 0 { world.ending = ending } else { world.abandon(ending) }
}

@_cdecl("interleaving_on_trap") public func onTrap(address: UInt, frame: UInt, message: UnsafePointer<CChar>?) {
  let errors = String(cString: interleaving_captured_errors())
  // Nothing can go on without memory. Returning lets the process die, and the parent names the limit.
  guard !errors.utf8.contains(" allocate ".utf8) else { return }
  world.recorder?.noteTrap(by: world.running, at: address, frame: frame)
  world.abandon(.failed(.crash, summary: message.map { "Fatal error: " + String(cString: $0) } ?? errors))
}
