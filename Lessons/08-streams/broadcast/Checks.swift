import Interleaving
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

  func leave() async {
    task?.cancel()
    await settle()
  }
}

@Test("two observers each get every event", .everySchedule)
func reachesEveryObserver() async {
  let events = AccountEvents()
  let (inbox, cache) = (Listener(events), Listener(events))
  await settle()
  events.post(.signedOut)
  await settle()
  let (inboxGot, cacheGot) = (inbox.received, cache.received)
  #expect(inboxGot == [.signedOut], "The inbox needs every event. One stream gives each value to only one reader.")
  #expect(cacheGot == [.signedOut], "The cache needs every event. One stream gives each value to only one reader.")
  await inbox.leave()
  await cache.leave()
}

@Test("an observer gets what is posted after it subscribes", .everySchedule)
func startsAtOnce() async {
  let events = AccountEvents()
  events.post(.signedIn)
  let inbox = Listener(events)
  events.post(.signedOut)
  events.post(.signedIn)
  await settle()
  let received = inbox.received
  #expect(received == [.signedOut, .signedIn], "One event came before `subscribe`, and two straight after it.")
  await inbox.leave()
}

@Test("an observer that leaves is forgotten", .everySchedule)
func forgetsAnObserver() async {
  let events = AccountEvents()
  let (inbox, cache) = (Listener(events), Listener(events))
  await settle()
  await inbox.leave()
  let observerCount = events.observerCount
  #expect(observerCount == 1, "One of two observers has left. Unless it is removed, the list grows with every screen.")
  await cache.leave()
}

@Test("observers come and go without disturbing each other", .everySchedule)
func keepsObserversApart() async {
  let events = AccountEvents()
  let (inbox, cache) = (Listener(events), Listener(events))
  await settle()
  await inbox.leave()
  let settings = Listener(events)
  await settle()
  events.post(.signedOut)
  await settle()
  let (cacheGot, settingsGot) = (cache.received, settings.received)
  #expect(
    cacheGot == [.signedOut], "Either the observer that left ended this stream, or the new one took the place of it.")
  #expect(settingsGot == [.signedOut], "An observer can join after another has left.")
  await cache.leave()
  await settings.leave()
}

@Test("the observer that is forgotten is the one that left", .everySchedule)
func forgetsTheRightObserver() async {
  let events = AccountEvents()
  let (inbox, cache) = (Listener(events), Listener(events))
  await settle()
  await cache.leave()
  events.post(.signedOut)
  await settle()
  let inboxGot = inbox.received
  #expect(inboxGot == [.signedOut], "Observers need not leave in the order in which they came.")
  await inbox.leave()
}

@Test("an observer that is behind misses nothing", .everySchedule)
func keepsABacklog() async {
  let events = AccountEvents()
  let inbox = Listener(events)
  for _ in 1...120 { events.post(.signedOut) }
  await settle()
  let eventsLost = 120 - inbox.received.count
  #expect(eventsLost == 0, "120 events came before the inbox could run. A buffer with a limit drops what does not fit.")
  await inbox.leave()
}
