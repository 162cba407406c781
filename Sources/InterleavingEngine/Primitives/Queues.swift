import Glibc
import InterleavingHooks
import InterleavingModel

/// A Dispatch block that the engine has its own copy of.
struct Block {
  private typealias Release = @convention(c) (Pointer) -> Void

  private static let releaseBlock: Release = unsafeBitCast(dlsym(nil, "_Block_release"), to: Release.self)

  let pointer: Pointer

  /// The function follows the block's type and flags.
  private var function: Pointer { pointer.load(fromByteOffset: 16, as: Pointer.self) }

  /// Whether it is a work item that was made as a barrier.
  var isBarrier: Bool { WorkItem.at(UInt(bitPattern: pointer))?.isBarrier == true }

  func call(_ argument: Int = 0) {
    hooked { unsafeBitCast(function, to: (@convention(c) (Pointer, Int) -> Void).self)(pointer, argument) }
  }

  func release() { hooked { Self.releaseBlock(pointer) } }

  /// Submits it, to be called once and released.
  func submit(to queue: Queue, isBarrier: Bool = false, then: @escaping () -> Void = {}) {
    if execution.state(Operations.self).depth > 0, queue.chain.contains(where: { $0.width == .serial }) {
      world.noteOutside("gives an operation queue a serial `underlyingQueue`")
    }
    world.async(on: queue, isBarrier: isBarrier || self.isBarrier) {
      call()
      release()
      then()
    }
  }
}

/// A queue or a source, which can be suspended and is a trap to release while it is.
class Suspendable {
  var isActive: Bool
  fileprivate(set) var suspensions: Int = 0

  init(isActive: Bool) { self.isActive = isActive }

  var isHeld: Bool { !isActive || suspensions > 0 }

  func approach() {}
  func didChange(wasHeld: Bool) {}
  func willBeReleased() {}
  func setTarget(_ queue: Queue?) {}
}

private final class QueueObject: Suspendable {
  let queue: Queue

  init(_ queue: Queue, isActive: Bool = true) {
    self.queue = queue
    super.init(isActive: isActive)
  }

  override func approach() { world.approachSuspension(of: queue) }
  override func didChange(wasHeld: Bool) { world.setSuspended(queue, isHeld) }
  override func setTarget(_ target: Queue?) { queue.setTarget(target) }
}

private let dispatchLibrary: Range<UInt> = Image(named: "libdispatch.so").addresses
private let mainQueueAddress: UInt = UInt(bitPattern: dlsym(nil, "_dispatch_main_q"))

/// Hands the test over for a queue that this run did not make, since it may have work of its own.
func queue(at address: UInt) -> Queue {
  if address == mainQueueAddress { return world.mainQueue }
  if let object: QueueObject = execution.memory.existing(at: address)?.primitive() { return object.queue }
  // The global queues are part of the library.
  if !dispatchLibrary.contains(address) { onForeign(feature: "a Dispatch queue that was made outside the test") }
  return execution.memory.primitive(at: address) { QueueObject(Queue(.root, label: "global")) }.queue
}

private func suspendable(at address: UInt) -> Suspendable? {
  execution.memory.existing(at: address)?.attachment as? Suspendable
}

@_cdecl("interleaving_on_queue_create")
func onQueueCreate(address: UInt, label: UnsafePointer<CChar>, isConcurrent: Bool, isActive: Bool, target: UInt) {
  guard execution.libraryInitializers == 0 else { return }
  var name = execution.recorder == nil ? "" : String(cString: label)
  // Foundation puts an address in it, which would make each trace differ from the last.
  if name.hasPrefix("NSOperationQueue 0x") { name = "OperationQueue" }
  let made = Queue(isConcurrent ? .concurrent : .serial, label: name)
  if target != 0 { made.setTarget(queue(at: target)) }
  execution.memory.cell(at: address).attachment = QueueObject(made, isActive: isActive)
  guard !isActive else { return }
  world.require(.blockStarts)
  world.setSuspended(made, true)
}

@_cdecl("interleaving_on_set_target") func onSetTarget(address: UInt, target: UInt) {
  guard let object = suspendable(at: address) else { return }
  guard !object.isActive else { execution.trap("the target of a queue or source was changed after it was activated") }
  object.setTarget(target == 0 ? nil : queue(at: target))
}

@_cdecl("interleaving_on_async") func onAsync(address: UInt, block: Pointer, isBarrier: Bool, deadline: Int64) {
  let (queue, block) = (queue(at: address), Block(pointer: block))
  guard let due = due(deadline) else { return }
  guard due > world.time(of: world.running) else { return block.submit(to: queue, isBarrier: isBarrier) }
  world.start(Job(.closure { block.submit(to: queue) }), at: due)
}

@_cdecl("interleaving_on_sync") func onSync(address: UInt, block: Pointer, isBarrier: Bool) {
  let block = Block(pointer: block)
  world.sync(on: queue(at: address), isBarrier: isBarrier || block.isBarrier) { block.call() }
}

/// Each strand's clock has a number for every other, so many more than this would be slow.
private let mostIterationsAtOnce: Int = 256

@_cdecl("interleaving_on_apply") func onApply(iterations: Int, block: Pointer) {
  let (block, width) = (Block(pointer: block), min(iterations, mostIterationsAtOnce))
  guard width > 0 else { return }
  guard world.running.indivisibleDepth == 0 else {
    execution.noteVisibleStep()
    for index in 0..<iterations { block.call(index) }
    return
  }
  if width < iterations { world.isApproximate = true }
  let done = Countdown(.dispatchGroup, from: width)
  for first in 0..<width {
    let body = {
      for index in stride(from: first, to: iterations, by: width) { block.call(index) }
      world.leave(done)
    }
    world.start(Job(.closure(body)))
  }
  // The closure does not escape, so the variables that it captures are on this stack, and nothing announces them.
  let stack = interleaving_fiber_stack()
  execution.watchingPlainAccesses(in: stack.start..<stack.end) { _ = world.wait(for: done, fillsPool: false) }
}

/// `change` is 1 to suspend, -1 to resume, and 0 to activate. Resuming what is inactive activates it.
@_cdecl("interleaving_on_suspension") func onSuspension(address: UInt, change: Int32) {
  guard let object = suspendable(at: address), !dispatchLibrary.contains(address) else { return }
  object.approach()
  let wasHeld = object.isHeld
  if change < 0, !wasHeld { execution.trap("a queue or source was resumed more often than it was suspended") }
  if change == 0 || (change < 0 && object.suspensions == 0) {
    object.isActive = true
  } else {
    object.suspensions += Int(change)
  }
  object.didChange(wasHeld: wasHeld)
}

@_cdecl("interleaving_on_dispatch_release") func onDispatchRelease(address: UInt) {
  noteReleaseOfSemaphore(at: address)
  guard let object = suspendable(at: address) else { return }
  object.willBeReleased()
  if object.isHeld {
    execution.trap("a queue or source was released while it was \(object.isActive ? "suspended" : "inactive")")
  }
}

@_cdecl("interleaving_on_queue_assertion") func onQueueAssertion(address: UInt, isExpected: Bool, asBarrier: Bool) {
  let queue = queue(at: address)
  let isOnIt = world.currentQueues.contains { $0 === queue }
  if isOnIt == isExpected, !asBarrier || queue.isBarrier(for: world.thread) { return }
  if !isExpected { execution.trap("code that must not run on this queue was called on it") }
  execution.trap(
    queue.width == .main
      ? "code that belongs to the main actor was called from somewhere else"
      : "code that belongs on a queue was called from somewhere else\(isOnIt ? ", or not as a barrier" : "")")
}

@_cdecl("interleaving_on_set_specific") func onSetSpecific(address: UInt, key: UInt, value: Pointer?) {
  queue(at: address).specifics[key] = value
}

/// With no queue, it looks at the current one and its targets.
@_cdecl("interleaving_on_get_specific") func onGetSpecific(address: UInt, key: UInt) -> Pointer? {
  guard address == 0 else { return queue(at: address).specifics[key] }
  return world.currentQueues.first?.chain.lazy.compactMap { $0.specifics[key] }.first
}
