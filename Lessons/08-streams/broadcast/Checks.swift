import Interleaving
import StandIns
import Testing

private final class Listener {
  private(set) var received: [AccountEvent] = []
  private var task: Task<Void, Never>?

  init(_ events: AccountEvents) {
    let stream = events.subscribe()
    task = Task {
      for await event in stream { received.append(event) }
    }
  }

  func stop() { task?.cancel() }

  func leave() async {
    stop()
    await quiesce()
  }
}

@Test("two observers each get every event", .slowMachine)
func reachesEveryObserver() async {
  let events = AccountEvents()
  let (inbox, cache) = (Listener(events), Listener(events))
  await quiesce()
  events.post(.signedOut)
  await quiesce()
  let (inboxGot, cacheGot) = (inbox.received, cache.received)
  #expect(inboxGot == [.signedOut], "The inbox needs every event. One stream gives each value to only one reader.")
  #expect(cacheGot == [.signedOut], "The cache needs every event. One stream gives each value to only one reader.")
  await inbox.leave()
  await cache.leave()
}

@Test("an observer gets what is posted after it subscribes", .slowMachine)
func startsAtOnce() async {
  let events = AccountEvents()
  events.post(.signedIn)
  let inbox = Listener(events)
  events.post(.signedOut)
  events.post(.signedIn)
  await quiesce()
  let received = inbox.received
  #expect(received == [.signedOut, .signedIn], "One event came before `subscribe`, and two straight after it.")
  await inbox.leave()
}

@Test("an observer that leaves is forgotten", .slowMachine)
func forgetsAnObserver() async {
  let events = AccountEvents()
  let (inbox, cache) = (Listener(events), Listener(events))
  await quiesce()
  await inbox.leave()
  let observerCount = events.observerCount
  #expect(observerCount == 1, "One of two observers has left. Unless it is removed, the list grows with every screen.")
  await cache.leave()
}

@Test("observers come and go without disturbing each other", .slowMachine)
func keepsObserversApart() async {
  let events = AccountEvents()
  let (inbox, cache) = (Listener(events), Listener(events))
  await quiesce()
  await inbox.leave()
  let settings = Listener(events)
  await quiesce()
  events.post(.signedOut)
  await quiesce()
  let (cacheGot, settingsGot) = (cache.received, settings.received)
  #expect(
    cacheGot == [.signedOut], "Either the observer that left ended this stream, or the new one took the place of it.")
  #expect(settingsGot == [.signedOut], "An observer can join after another has left.")
  await cache.leave()
  await settings.leave()
}

@Test("the observer that is forgotten is the one that left", .slowMachine)
func forgetsTheRightObserver() async {
  let events = AccountEvents()
  let (inbox, cache) = (Listener(events), Listener(events))
  await quiesce()
  await cache.leave()
  events.post(.signedOut)
  await quiesce()
  let inboxGot = inbox.received
  #expect(inboxGot == [.signedOut], "Observers need not leave in the order in which they came.")
  await inbox.leave()
}

@Test("each observer has its own events, whoever comes and goes", .slowMachine)
func survivesAnyObservers() async {
  await Scenario.check(size: 3) { scenario in
    let events = AccountEvents()
    var observers: [(listener: Listener, due: [AccountEvent])] = [(Listener(events), [])]
    scenario.event("another observer subscribes", atMost: 2) { observers.append((Listener(events), [])) }
    scenario.event("the oldest observer leaves") { if !observers.isEmpty { observers.removeFirst().listener.stop() } }
    scenario.event("the newest observer leaves", when: { observers.count > 1 }) { observers.popLast()?.listener.stop() }
    scenario.event("the user signs out", atMost: 2) {
      for index in observers.indices { observers[index].due.append(.signedOut) }
      events.post(.signedOut)
    }
    scenario.invariant {
      let (count, received) = (events.observerCount, observers.map(\.listener.received))
      #expect(count == observers.count, "The count is of the observers that have not left.")
      #expect(received == observers.map(\.due), "Each observer gets what is posted from its `subscribe()` on.")
    }
    scenario.afterwards { for observer in observers { observer.listener.stop() } }
  }
}

@Test("an observer that drops its stream is forgotten too", .slowMachine)
func forgetsADroppedStream() async {
  let events = AccountEvents()
  _ = events.subscribe()
  await quiesce()
  let observerCount = events.observerCount
  #expect(observerCount == 0, "Cancelling is not the only way to leave. A stream also ends when it is released.")
}

@Test("an observer that is behind misses nothing")
func keepsABacklog() async {
  let events = AccountEvents()
  let (stream, received) = (events.subscribe(), Shared(0))
  for _ in 1...BacklogProbe.size { events.post(.signedOut) }
  let inbox = Task.detached {
    for await _ in stream { received.change { $0 += 1 } }
  }
  let eventsLost = await BacklogProbe.shortfall { received.value }
  inbox.cancel()
  #expect(eventsLost == 0, "Thousands of events came before the inbox could run. A buffer with a limit drops some.")
}

@Test("an observer can leave, and another come, in the turn of an event", .slowMachine)
func survivesABusyTurn() async {
  let events = AccountEvents()
  let inbox = Listener(events)
  await quiesce()
  inbox.stop()
  events.post(.signedIn)
  let cache = Listener(events)
  await quiesce()
  events.post(.signedOut)
  await quiesce()
  let (observerCount, received) = (events.observerCount, cache.received)
  #expect(observerCount == 1 && received == [.signedOut], "The clean-up for the one that left comes later, and once.")
  await cache.leave()
}
