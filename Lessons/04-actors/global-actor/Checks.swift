import Interleaving
import StandIns
import Testing

extension Mailbox {
  /// The second swipe is already queued when the first begins, so it runs at the first chance that it gets.
  fileprivate func swipeTwice(on message: String) async {
    let second = Task { await self.moveToArchive(message) }
    await moveToArchive(message)
    await second.value
  }

  /// An extension shares the isolation of its type.
  fileprivate func place() async -> String { currentPlace() }
}

@Test("a move leaves the main actor free", .slowMachine)
@MainActor func leavesTheMainActorFree() async {
  let mailbox = await Mailbox(messages: ["Invoice", "Party"])
  await mailbox.moveToArchive("Spam")
  await mailbox.moveToArchive("Invoice")
  await quiesce()
  let droppedFrames = mainActorLoad.droppedFrames
  let writes = MailDisk.writeCount
  #expect(droppedFrames == 0, "The disk writes ran on the main actor.")
  #expect(writes == 2, "A move writes both folders to disk, and a message that is not there writes nothing.")
}

@Test("a double swipe archives a message once", .slowMachine)
func archivesOnce() async {
  let mailbox = await Mailbox(messages: ["Invoice", "Party"])
  await mailbox.swipeTwice(on: "Invoice")
  let (inbox, archived) = await mailbox.counts()
  #expect(archived == 1, "Looking in the inbox and moving the message must be one step.")
  #expect(inbox == 1, "The archived message leaves the inbox, and the other one stays.")
}

@Test("a message is always in exactly one folder", .slowMachine)
func neverShowsHalfAMove() async {
  let mailbox = await Mailbox(messages: ["Invoice"])
  async let moved: Void = mailbox.moveToArchive("Invoice")
  let counts = await mailbox.counts()
  await moved
  let total = counts.inbox + counts.archive
  #expect(total == 1, "The count saw half of a move. The folders need to share one isolation.")
}

@Test("the mailbox does not live on the main actor", .slowMachine)
func livesElsewhere() async {
  let place = await Mailbox(messages: []).place()
  #expect(place == "elsewhere", "Move the types themselves. Writes that are sent off in tasks can land in any order.")
}

@Test("moves and counts that overlap act as if they had come one at a time", .slowMachine)
func actsOneAtATime() async {
  await Scenario.check(model: Set<String>(), cancellations: 0) { scenario in
    let mailbox = await Mailbox(messages: ["Invoice", "Party"])
    scenario.call("archive", .values("Invoice", "Party", "Spam")) { message in
      await mailbox.moveToArchive(message)
      return "done"
    } model: { archive, message in
      if message != "Spam" { archive.insert(message) }
      return "done"
    }
    let counts: @Sendable () async -> [Int] = { await [mailbox.counts()].flatMap { [$0.inbox, $0.archive] } }
    scenario.call("count the folders", counts) { [2 - $0.count, $0.count] }
    scenario.observe("the folders", counts) { [2 - $0.count, $0.count] }
  }
}

@Test("the disk ends up with the latest inbox", .slowMachine)
func writesInOrder() async {
  let mailbox = await Mailbox(messages: ["Invoice", "Party", "Spam"])
  for message in ["Invoice", "Party"] { await mailbox.moveToArchive(message) }
  await quiesce()
  let inboxOnDisk = MailDisk.history.last { $0.contains("Spam") }
  #expect(inboxOnDisk == ["Spam"], "The first move's write landed after the second's.")
}
