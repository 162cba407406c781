import Interleaving
import StandIns
import Testing

@Test("the room is freed when the screen lets go of it", .slowMachine)
func isFreed() async {
  let feed = LiveFeed()
  var room: ChatRoom? = ChatRoom(feed: feed)
  weak var watched = room
  feed.send("hi")
  await quiesce()
  room = nil
  await quiesce()
  let isStillInMemory = watched != nil
  #expect(!isStillInMemory, "The waiting task holds the room, so `deinit` never gets to cancel that task.")
}

@Test("the connection closes with the room", .slowMachine)
func closesTheConnection() async {
  let feed = LiveFeed()
  var room: ChatRoom? = ChatRoom(feed: feed)
  await quiesce()
  withExtendedLifetime(room) {}
  room = nil
  await quiesce()
  let openConnections = feed.listenerCount
  #expect(openConnections == 0, "A task goes on waiting until it is cancelled. Dropping its handle does not do that.")
}

@Test("messages arrive while the room is open", .slowMachine)
func receivesMessages() async {
  let feed = LiveFeed()
  let room = ChatRoom(feed: feed)
  for message in ["hi", "bye"] {
    feed.send(message)
    await quiesce()
  }
  let messages = room.messages
  #expect(messages == ["hi", "bye"], "An open room receives every message, from the moment that it is made.")
}

@Test("leaving with a message on its way is safe", .slowMachine)
func leavesDuringAMessage() async {
  let feed = LiveFeed()
  var room: ChatRoom? = ChatRoom(feed: feed)
  await quiesce()
  // A cancelled loop still gets a message that was sent already, and by then the room has gone.
  feed.send("bye")
  withExtendedLifetime(room) {}
  room = nil
  await quiesce()
  let openConnections = feed.listenerCount
  #expect(openConnections == 0, "The room has gone, and its last message must not keep the connection open.")
}

@Test("the room gets each message until it is closed, and then goes", .slowMachine)
func survivesAnyMessages() async {
  await Scenario.check { scenario in
    let feed = LiveFeed()
    var room: ChatRoom? = ChatRoom(feed: feed)
    weak let watched = room
    var sent: [String] = []
    scenario.event("the message _ arrives", .values("hi", ""), atMost: 3) { message in
      sent.append(message)
      feed.send(message)
    }
    scenario.event("the screen lets go", atMost: 1) { room = nil }
    scenario.invariant {
      guard let room else {
        return #expect(watched == nil && feed.listenerCount == 0, "The room and its connection go.")
      }
      #expect(room.messages == sent, "An open room receives every message, in order.")
    }
  }
}

@Test("a burst of messages arrives whole")
func keepsABurst() async {
  let feed = LiveFeed()
  let room = ChatRoom(feed: feed)
  for _ in 1...1500 { feed.send("hi") }
  let messagesLost = await BacklogProbe.shortfall(of: 1500) { room.messages.count }
  #expect(messagesLost == 0, "The room receives every message from the moment that it is made, before its task begins.")
}
