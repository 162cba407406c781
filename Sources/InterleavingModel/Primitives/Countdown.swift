import InterleavingWire

/// A count of unfinished work, which can be waited for or followed. Dispatch's groups and work items are these, and so
/// is the end of a thread.
package final class Countdown {
  package let resource: Resource
  fileprivate var count: Int
  /// The histories of all who have left.
  fileprivate var left: VectorClock = VectorClock()
  fileprivate var followers: [() -> Void] = []

  package init(_ kind: ResourceKind, from count: Int = 0) {
    resource = Resource(kind)
    self.count = count
  }
}

// Entering commutes with entering, and leaving with leaving. Whether the count reaches zero depends on how they mix.
extension World {
  package func enter(_ countdown: Countdown) {
    touch(countdown.resource, .read)
    countdown.count += 1
  }

  /// Returns false if nothing had entered.
  @discardableResult package func leave(_ countdown: Countdown) -> Bool {
    touch(countdown.resource, .accumulate)
    witness?.note(.use(countdown.resource.kind), by: running, on: countdown.resource)
    guard countdown.count > 0 else { return false }
    let isCertainlyLast = running.clock.covers(countdown.left)
    countdown.count -= 1
    countdown.left.join(running.publish())
    guard countdown.count == 0 else { return true }
    for waiter in countdown.resource.waiters { waiter.clock.join(countdown.left) }
    unparkAll(on: countdown.resource)
    let followers = countdown.followers
    countdown.followers = []
    if isCertainlyLast {
      for follower in followers { follower() }
    } else if !followers.isEmpty {
      // Any of those who left could have been the last, so what follows is no part of this one.
      start(Job(.closure { for follower in followers { follower() } })).clock.join(countdown.left)
    }
    return true
  }

  /// Returns false if the time came first.
  package func wait(for countdown: Countdown, until due: Int64? = nil, fillsPool: Bool = true) -> Bool {
    noteBlocking()
    touch(countdown.resource)
    return countdown.count == 0 || park(on: countdown.resource, until: due, fillsPool: fillsPool)
  }

  /// Calls `follower` once the count is zero, which may be now.
  package func follow(_ countdown: Countdown, with follower: @escaping () -> Void) {
    touch(countdown.resource)
    if countdown.count == 0 { follower() } else { countdown.followers.append(follower) }
  }
}
