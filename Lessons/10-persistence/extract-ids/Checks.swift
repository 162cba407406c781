import Interleaving
import StandIns
import Testing

private func store(_ mails: KeyValuePairs<String, Bool>, in container: StoreContainer) {
  container.withFixture { context in
    for (recipient, isSent) in mails {
      let mail = Mail()
      (mail.recipient, mail.isSent) = (recipient, isSent)
      context.insert(mail)
    }
  }
}

private func unsent(in container: StoreContainer) -> [String] {
  container.withFixture { $0.fetch(Mail.self).filter { !$0.isSent }.map(\.recipient) }
}

@Test("each unsent message is sent once and marked", .slowMachine)
@MainActor func sendsAndMarks() async throws {
  let (container, network) = (StoreContainer(), Network(replies: ["/send/ana": "ok", "/send/ben": "ok"]))
  store(["ana": false, "ben": true], in: container)
  try await Outbox(container: container, network: network).flush()
  let requests = ["/send/ana", "/send/ben"].map(network.requestCount)
  let stillUnsent = unsent(in: container)
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(requests == [1, 0], "Only the message to Ana was waiting to be sent.")
  #expect(stillUnsent == [], "A message that has gone must be saved as sent, or it will go again.")
  #expect(droppedFrames == 0, "A fetch keeps its caller busy, and one ran on the main actor.")
}

@Test("after a failure, exactly the messages that went are marked", .slowMachine)
func survivesAFailure() async {
  let (container, network) = (StoreContainer(), Network(replies: ["/send/ana": "ok"]))
  store(["ana": false, "ben": false], in: container)
  await #expect(throws: Network.Failure.self, "The caller must hear that a message did not go.") {
    try await Outbox(container: container, network: network).flush()
  }
  let stillUnsent = unsent(in: container)
  #expect(stillUnsent == ["ben"], "Ana's message went and Ben's failed. The store must say so for each of them.")
}

@Test("a message that is queued during a flush is not lost", .slowMachine)
func keepsLateMail() async throws {
  let isFirstFetch = Shared(true)
  let container = StoreContainer { event, container in
    guard event == .fetched, isFirstFetch.value else { return }
    isFirstFetch.change { $0 = false }
    store(["cy": false], in: container)
  }
  let network = Network(replies: ["/send/ana": "ok", "/send/cy": "ok"])
  store(["ana": false], in: container)
  try await Outbox(container: container, network: network).flush()
  let isSentOrWaiting = network.requestCount(for: "/send/cy") == 1 || unsent(in: container) == ["cy"]
  #expect(isSentOrWaiting, "A message was marked that was never sent. A second fetch can find more than the first.")
}

@Test("the flush stops at the first failure", .slowMachine)
func stopsAtAFailure() async {
  let (container, network) = (StoreContainer(), Network(replies: ["/send/ben": "ok"]))
  store(["ana": false, "ben": false], in: container)
  try? await Outbox(container: container, network: network).flush()
  let requestsToBen = network.requestCount(for: "/send/ben")
  #expect(requestsToBen == 0, "Ana's message is the older, and it failed. Ben's must wait for the next flush.")
}

@Test("each message is recorded before the next one goes", .slowMachine)
func recordsAtOnce() async throws {
  let network = Network(replies: ["/send/ana": "ok", "/send/ben": "ok"])
  let requestsAtEachSave = Shared<[Int]>([])
  let container = StoreContainer { event, _ in
    guard case .saved = event else { return }
    let requests = network.requestCount(for: "/send/ben")
    requestsAtEachSave.change { $0.append(requests) }
  }
  store(["ana": false, "ben": false], in: container)
  try await Outbox(container: container, network: network).flush()
  let savedBeforeBens = requestsAtEachSave.value.contains(0)
  #expect(savedBeforeBens, "If the app is killed during Ben's request, Ana's message will go again. Save after each.")
}

@Test("the mark goes on the message that was sent", .slowMachine)
func marksTheRightMessage() async throws {
  let (container, network) = (StoreContainer(), Network(replies: ["/send/ana": "ok"]))
  store(["ana": true, "ana": false], in: container)
  try await Outbox(container: container, network: network).flush()
  let stillUnsent = unsent(in: container)
  #expect(stillUnsent == [], "Ana has had mail before. A recipient names no one message, but an identifier does.")
}

@Test("each message goes once, whichever flushes overlap or fail, and whatever the user deletes", .slowMachine)
func survivesAnyFlushes() async {
  await Scenario.check(calls: 2, size: 3) { scenario in
    let (container, deleted) = (StoreContainer(), Shared(0))
    store(["ana": false, "ben": false], in: container)
    let outbox = Outbox(container: container, network: Network(replies: ["/send/ana": "ok", "/send/ben": "ok"]))
    scenario.call("flush") {
      let before = Simulation.scene
      try await outbox.flush()
      let scene = Simulation.scene
      // A flush that overlaps another may leave the work to it.
      guard before.waitingCallers <= 1, scene.waitingCallers <= 1, scene.cancelledCalls == 0, before.failed == []
      else { return }
      #expect(scene.failed == [], "A request or a save failed, and the flush did not throw.")
      #expect(scene.failed != [] || unsent(in: container) == [], "Nothing failed, so the flush had no reason to stop.")
    }
    scenario.event("the user deletes the oldest unsent message", atMost: 1) {
      container.withFixture { context in context.fetch(Mail.self).first { !$0.isSent }.map(context.delete) }
      deleted.change { $0 = 1 }
    }
    scenario.invariant {
      let scene = Simulation.scene
      let sent = scene.answered.count { $0 != "save" }
      let marked = container.withFixture { $0.fetch(Mail.self).filter(\.isSent).map(\.recipient) }
      #expect(
        marked.allSatisfy { scene.answered.contains("request for /send/\($0)") },
        "A message is marked that has not gone.")
      // A message whose mark could not be saved has to go again.
      guard !scene.failed.contains("save") else { return }
      #expect(sent + scene.inFlight.count <= 2, "There were two messages, and one has been sent twice.")
      #expect(marked.count >= sent - deleted.value, "A message has gone, and is not marked.")
    }
    scenario.afterwards {
      try await outbox.flush()
      #expect(
        unsent(in: container) == [] || Simulation.scene.failed.contains("save"),
        "A flush that works sends all that is left.")
    }
  }
}

@Test("a full outbox is sent oldest first", .slowMachine)
func sendsOldestFirst() async {
  let (container, network) = (StoreContainer(), Network(replies: ["/send/zoe": "ok"]))
  store(["zoe": false, "zoe": false, "gone": false], in: container)
  for _ in 1...9 { store(["ana": false], in: container) }
  try? await Outbox(container: container, network: network).flush()
  let requests = ["zoe", "gone", "ana"].map { network.requestCount(for: "/send/\($0)") }
  #expect(requests == [2, 1, 0], "The two oldest go, and the third fails. The nine newer ones must wait.")
  let stillUnsent = unsent(in: container).count
  #expect(stillUnsent == 10, "Both messages to Zoe went, and each has a mark of its own.")
}
