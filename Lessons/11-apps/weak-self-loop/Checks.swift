import Interleaving
import StandIns
import Testing

@Test("the tracker is freed between two polls", .slowMachine)
func isFreedBetweenPolls() async {
  let timer = PollTimer()
  var tracker: DeliveryTracker? = DeliveryTracker(network: Network(replies: ["/courier": "Elm St"]), timer: timer)
  weak var watched = tracker
  tracker?.start()
  await quiesce()
  tracker = nil
  await quiesce()
  let (isStillInMemory, waitingTasks) = (watched != nil, timer.waiterCount)
  #expect(!isStillInMemory, "An unwrapped `self` is strong to the end of its scope, and the wait is inside that scope.")
  #expect(waitingTasks == 0, "The task is still waiting for the timer. Only cancellation ends that wait early.")
}

@Test("an open tracker polls at the start and at each tick", .slowMachine)
func keepsPolling() async {
  let (network, timer) = (Network(replies: ["/courier": "Elm St"]), PollTimer())
  let tracker = DeliveryTracker(network: network, timer: timer)
  tracker.start()
  await quiesce()
  let position = tracker.position
  #expect(position == "Elm St", "The first poll does not wait for the timer.")
  for _ in 1...2 {
    timer.fire()
    await quiesce()
  }
  let requests = network.requestCount(for: "/courier")
  #expect(requests == 3, "One poll at the start and two ticks make three requests.")
  withExtendedLifetime(tracker) {}
}

@Test("closing the screen straight away is safe", .slowMachine)
func closesAtOnce() async {
  let timer = PollTimer()
  DeliveryTracker(network: Network(replies: [:]), timer: timer).start()
  await quiesce()
  let waitingTasks = timer.waiterCount
  #expect(waitingTasks == 0, "The tracker had gone before its task began, so nothing should be waiting.")
}

@Test("one poll runs until the screen lets go, whatever is started or fails", .slowMachine)
func survivesAnyPolls() async {
  await Scenario.check(overlaps: false, size: 3) { scenario in
    let timer = PollTimer()
    var tracker: DeliveryTracker? = DeliveryTracker(network: Network(replies: ["/courier": "Elm St"]), timer: timer)
    weak let watched = tracker
    tracker?.start()
    scenario.event("`start()` is called again", atMost: 2) { tracker?.start() }
    scenario.event("the timer fires", atMost: 2, when: { timer.waiterCount > 0 }) { timer.fire() }
    scenario.event("the screen lets go", atMost: 1) { tracker = nil }
    scenario.invariant {
      let scene = Simulation.scene
      let pollers = max(timer.waiterCount, scene.inFlight.count)
      guard tracker != nil else {
        return #expect(!scene.inFlight.isEmpty || (watched == nil && pollers == 0), "The screen has closed.")
      }
      #expect(pollers == 1, "An open tracker has one loop, which a failed request does not end.")
    }
  }
}

@Test("a failed poll keeps the last position, and the next goes ahead", .slowMachine)
func keepsThePosition() async {
  await Scenario.check(size: 3) { scenario in
    let timer = PollTimer()
    let tracker = DeliveryTracker(network: Network(replies: ["/courier": "Elm St"]), timer: timer)
    tracker.start()
    scenario.event("the timer fires", when: { timer.waiterCount > 0 }) { timer.fire() }
    scenario.invariant {
      let position = tracker.position
      #expect(timer.waiterCount + Simulation.scene.inFlight.count > 0, "No run of failures ends the polling.")
      #expect(position == (Simulation.scene.answered.isEmpty ? "unknown" : "Elm St"), "It is the last good reply.")
    }
  }
}

@Test("a request that was called off does not undo a newer reply", .slowMachine)
func survivesARestart() async {
  let tracker = DeliveryTracker(network: Network(replies: ["/courier": "Elm St"]), timer: PollTimer())
  tracker.start()
  await Task.yield()
  tracker.start()
  await quiesce()
  let position = tracker.position
  #expect(position == "Elm St", "A request that fails leaves the position as it is by then, not as it was before.")
}
