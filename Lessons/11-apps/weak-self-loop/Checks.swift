import Interleaving
import StandIns
import Testing

@Test("the tracker is freed between two polls", .everySchedule)
func isFreedBetweenPolls() async {
  let timer = PollTimer()
  var tracker: DeliveryTracker? = DeliveryTracker(network: Network(replies: ["/courier": "Elm St"]), timer: timer)
  weak var watched = tracker
  tracker?.start()
  await settle()
  tracker = nil
  await settle()
  let (isStillInMemory, waitingTasks) = (watched != nil, timer.waiterCount)
  #expect(!isStillInMemory, "An unwrapped `self` is strong to the end of its scope, and the wait is inside that scope.")
  #expect(waitingTasks == 0, "The task is still waiting for the timer. Only cancellation ends that wait early.")
}

@Test("an open tracker polls at the start and at each tick", .everySchedule)
func keepsPolling() async {
  let (network, timer) = (Network(replies: ["/courier": "Elm St"]), PollTimer())
  let tracker = DeliveryTracker(network: network, timer: timer)
  tracker.start()
  await settle()
  let position = tracker.position
  #expect(position == "Elm St", "The first poll does not wait for the timer.")
  for _ in 1...2 {
    timer.fire()
    await settle()
  }
  let requests = network.requestCount(for: "/courier")
  #expect(requests == 3, "One poll at the start and two ticks make three requests.")
  withExtendedLifetime(tracker) {}
}

@Test("closing the screen straight away is safe", .everySchedule)
func closesAtOnce() async {
  let timer = PollTimer()
  DeliveryTracker(network: Network(replies: [:]), timer: timer).start()
  await settle()
  let waitingTasks = timer.waiterCount
  #expect(waitingTasks == 0, "The tracker had gone before its task began, so nothing should be waiting.")
}
