// The runtime calls cancellation handlers under a lock, so cancelling holds the family until it is done.
extension World {
  /// Returns false for the cancelling of a child, which is part of its parent's, and has no end of its own.
  package func beginCancelling(_ family: Resource) -> Bool {
    guard family.holder !== running else { return false }
    sawCancellation = true
    approach(Operation(resource: family, kind: .acquire))
    witness?.note(.cancel, by: running, on: family)
    running.cancelling.append(family)
    return true
  }

  package func endCancelling() { release(running.cancelling.removeLast()) }

  package func readCancellation(of family: Resource, changesHandlers: Bool) {
    guard family.holder !== running else { return }
    approach(Operation(resource: family, kind: changesHandlers ? .touchWhenFree : .touch, use: .read))
    if !changesHandlers { witness?.note(.read, by: running, on: family) }
  }

  func waitOutCancellation(of family: Resource) {
    if family.holder != nil { readCancellation(of: family, changesHandlers: true) }
  }
}
