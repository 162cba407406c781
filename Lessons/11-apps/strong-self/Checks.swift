import Interleaving
import StandIns
import Testing

@Test("the room is freed when the screen lets go of it", .everySchedule)
func isFreed() async {
  let feed = LiveFeed()
  var room: ChatRoom? = ChatRoom(feed: feed)
  weak var watched = room
  feed.send("hi")
  await settle()
  room = nil
  await settle()
  let isStillInMemory = watched != nil
  #expect(!isStillInMemory, "The waiting task holds the room, so `deinit` never gets to cancel that task.")
}

@Test("the connection closes with the room", .everySchedule)
func closesTheConnection() async {
  let feed = LiveFeed()
  var room: ChatRoom? = ChatRoom(feed: feed)
  await settle()
  withExtendedLifetime(room) {}
  room = nil
  await settle()
  let openConnections = feed.listenerCount
  #expect(openConnections == 0, "A task goes on waiting until it is cancelled. Dropping its handle does not do that.")
}

@Test("messages arrive while the room is open", .everySchedule)
func receivesMessages() async {
  let feed = LiveFeed()
  let room = ChatRoom(feed: feed)
  for message in ["hi", "bye"] {
    feed.send(message)
    await settle()
  }
  let messages = room.messages
  #expect(messages == ["hi", "bye"], "An open room receives every message, from the moment that it is made.")
}

@Test("leaving with a message on its way is safe", .everySchedule)
func leavesDuringAMessage() async {
  let feed = LiveFeed()
  var room: ChatRoom? = ChatRoom(feed: feed)
  await settle()
  // A cancelled loop still gets a message that was sent already, and by then the room has gone.
  feed.send("bye")
  withExtendedLifetime(room) {}
  room = nil
  await settle()
  let openConnections = feed.listenerCount
  #expect(openConnections == 0, "The room has gone, and its last message must not keep the connection open.")
}
