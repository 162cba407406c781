import InterleavingModel

final class WorkItem {
  let isBarrier: Bool
  fileprivate let cancellation: Resource = Resource(.workItem)
  fileprivate let end: Countdown = Countdown(.workItem, from: 1)
  fileprivate var isCancelled: Bool = false
  fileprivate var isAwaited: Bool = false

  fileprivate init(isBarrier: Bool) { self.isBarrier = isBarrier }

  static func at(_ address: UInt) -> WorkItem? { execution.memory.existing(at: address)?.primitive() }
}

private func countdown(at address: UInt) -> Countdown {
  if let item = WorkItem.at(address) { return item.end }
  return execution.memory.primitive(at: address) {
    onForeign(feature: "a Dispatch group or work item that was made outside the test")
    return Countdown(.dispatchGroup)
  }
}

private func leave(_ group: Countdown) {
  if !world.leave(group) { execution.trap("a Dispatch group was left more often than it was entered") }
}

@_cdecl("interleaving_on_dispatch_group_create") func onDispatchGroupCreate(address: UInt) {
  execution.memory.cell(at: address).attachment = Countdown(.dispatchGroup)
}

@_cdecl("interleaving_on_dispatch_group_change") func onDispatchGroupChange(address: UInt, isEntering: Bool) {
  if isEntering { world.enter(countdown(at: address)) } else { leave(countdown(at: address)) }
}

@_cdecl("interleaving_on_dispatch_group_async") func onDispatchGroupAsync(address: UInt, target: UInt, block: Pointer) {
  let group = countdown(at: address)
  world.enter(group)
  Block(pointer: block).submit(to: queue(at: target)) { leave(group) }
}

@_cdecl("interleaving_on_notify") func onNotify(address: UInt, target: UInt, block: Pointer) {
  let queue = queue(at: target)
  world.follow(countdown(at: address)) { Block(pointer: block).submit(to: queue) }
}

@_cdecl("interleaving_on_dispatch_wait") func onDispatchWait(address: UInt, deadline: Int64) -> Bool {
  let item = WorkItem.at(address)
  if item?.isAwaited == true { execution.trap("a work item was waited for more than once") }
  item?.isAwaited = true
  let hasEnded = world.wait(for: countdown(at: address), until: due(deadline))
  item?.isAwaited = hasEnded
  return hasEnded
}

@_cdecl("interleaving_on_work_item_create") func onWorkItemCreate(address: UInt, isBarrier: Bool) {
  execution.memory.cell(at: address).attachment = WorkItem(isBarrier: isBarrier)
}

/// Cancelling stops only an item that has not begun.
@_cdecl("interleaving_on_work_item_start") func onWorkItemStart(address: UInt) -> Bool {
  !onWorkItemCancellation(address: address, cancels: false)
}

/// Only its first run counts.
@_cdecl("interleaving_on_work_item_end") func onWorkItemEnd(address: UInt) {
  if let item = WorkItem.at(address) { world.leave(item.end) }
}

/// Returns whether it is cancelled.
@_cdecl("interleaving_on_work_item_cancellation") func onWorkItemCancellation(address: UInt, cancels: Bool) -> Bool {
  guard let item = WorkItem.at(address) else {
    onForeign(feature: "a Dispatch work item that was made outside the test")
    return false
  }
  world.touch(item.cancellation, cancels ? .write : .read)
  execution.recorder?.note(cancels ? .cancel : .read, by: world.running, on: item.cancellation)
  if cancels { item.isCancelled = true }
  return item.isCancelled
}
