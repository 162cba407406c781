import Interleaving
import StandIns
import Testing

/// A server whose first upload waits until the check lets it end.
private final class SlowCollector: Sendable {
  struct Offline: Error {}

  let uploadBegan = Gate()
  let uploadMayEnd = Gate()
  let received = Shared<[String]>([])
  private let isFirst = Shared(true)
  private let failsFirst: Bool

  init(failsFirst: Bool = false) { self.failsFirst = failsFirst }

  func upload(_ events: [String]) async throws {
    if isFirst.change({ flag in
      defer { flag = false }
      return flag
    }) {
      uploadBegan.open()
      await uploadMayEnd.wait()
      if failsFirst { throw Offline() }
    }
    received.change { $0 += events }
  }
}

/// Records "open", flushes, and records the late event during that upload. Then flushes what is left.
private func deliverWithALateEvent(_ event: String = "tap", to server: SlowCollector) async -> [String] {
  let buffer = EventBuffer { try await server.upload($0) }
  await buffer.record("open")
  async let flushed: Void = buffer.flush()
  await server.uploadBegan.wait()
  await buffer.record(event)
  server.uploadMayEnd.open()
  await flushed
  await buffer.flush()
  return server.received.value
}

@Test("an event recorded during an upload is delivered", .slowMachine)
func keepsLateEvents() async {
  let delivered = await deliverWithALateEvent(to: SlowCollector())
  #expect(delivered == ["open", "tap"], "The tap came while the first batch was on its way. Each must arrive once.")
}

@Test("overlapping flushes send nothing twice", .slowMachine)
func sendsNothingTwice() async {
  let server = SlowCollector()
  let buffer = EventBuffer { try await server.upload($0) }
  await buffer.record("open")
  async let first: Void = buffer.flush()
  await server.uploadBegan.wait()
  async let second: Void = buffer.flush()
  await quiesce()
  server.uploadMayEnd.open()
  _ = await (first, second)
  let delivered = server.received.value
  #expect(delivered == ["open"], "A second flush must not send a batch that is on its way but still in the buffer.")
}

@Test("a failed upload loses nothing", .slowMachine)
func survivesAFailure() async {
  let delivered = await deliverWithALateEvent(to: SlowCollector(failsFirst: true))
  #expect(delivered == ["open", "tap"], "After a failed upload, its batch is due again, followed by the newer events.")
}

@Test("an event that happens twice is delivered twice", .slowMachine)
func keepsRepeatedEvents() async {
  let delivered = await deliverWithALateEvent("open", to: SlowCollector())
  #expect(delivered == ["open", "open"], "The app was opened again during the upload. Same name, but a new event.")
}

@Test("a failed upload loses nothing when flushes overlap", .slowMachine)
func survivesAFailureBetweenFlushes() async {
  let server = SlowCollector(failsFirst: true)
  let buffer = EventBuffer { try await server.upload($0) }
  await buffer.record("open")
  async let first: Void = buffer.flush()
  await server.uploadBegan.wait()
  await buffer.record("tap")
  async let second: Void = buffer.flush()
  await quiesce()
  server.uploadMayEnd.open()
  _ = await (first, second)
  await buffer.flush()
  let delivered = server.received.value.sorted()
  #expect(delivered == ["open", "tap"], "A second flush came before the first failed. Each answers for its own batch.")
}

private func flush(calls: Int, cancellations: Int, overlaps: Bool, size: Int) async {
  await Scenario.check(calls: calls, cancellations: cancellations, overlaps: overlaps, size: size) { scenario in
    let (recorded, received) = (Shared(["1"]), Shared<[String]>([]))
    let buffer = EventBuffer { batch in
      #expect(!batch.isEmpty, "There is no point in uploading nothing.")
      #expect(batch == batch.sorted(), "Events that wait for a flush stay in the order in which they were recorded.")
      try await Simulation.request(
        "upload of event \(batch.joined(separator: " and "))", failure: SlowCollector.Offline())
      received.accumulate { $0 += batch }
    }
    await buffer.record("1")
    scenario.call("flush") { await buffer.flush() }
    scenario.event("another event is recorded", when: { recorded.value.count < 3 }) {
      await buffer.record(
        recorded.change {
          $0.append("\($0.count + 1)")
          return $0.last!
        })
    }
    scenario.afterwards {
      await buffer.flush()
      await quiesce()
      let delivered = received.value.sorted()
      #expect(delivered == recorded.value, "After a last flush that works, each event has been delivered once.")
    }
  }
}

@Test("events keep their order when two uploads fail", .slowMachine)
func survivesTwoFailures() async { await flush(calls: 2, cancellations: 0, overlaps: false, size: 6) }

@Test("each event arrives once, whichever flushes overlap, fail or are cancelled", .slowMachine)
func survivesAnyFlushes() async { await flush(calls: 3, cancellations: 1, overlaps: true, size: 4) }

@Test("a long backlog survives a run of failures")
func keepsABacklog() async {
  let (isOffline, received) = (Shared(true), Shared<[String]>([]))
  let buffer = EventBuffer { batch in
    if isOffline.value { throw SlowCollector.Offline() }
    received.change { $0 += batch }
  }
  let events = (1...2100).map { "\($0)" }
  for (index, event) in events.enumerated() {
    await buffer.record(event)
    if index % 100 == 0, index < 600 { await buffer.flush() }
  }
  await settle()
  isOffline.change { $0 = false }
  await buffer.flush()
  _ = await BacklogProbe.shortfall(of: events.count) { received.value.count }
  let isComplete = received.value == events
  #expect(isComplete, "Six uploads failed while thousands of events came. The next flush owes them all, in order.")
}

@Test("events keep their order when a failed batch fails again", .slowMachine)
func survivesASecondFailure() async {
  let (held, isOffline) = (Shared<[Gate]>([]), Shared(true))
  let buffer = EventBuffer { batch in
    #expect(batch == batch.sorted(), "Event 2 came back after 1 and 3 had set out again. It belongs between them.")
    guard isOffline.value else { return }
    let failure = Gate()
    held.change { $0.append(failure) }
    await failure.wait()
    throw SlowCollector.Offline()
  }
  for step in ["1", "2", "fail", "3", "fail", "fail", "end", "fail"] {
    if step == "end" { isOffline.change { $0 = false } }
    if Int(step) != nil { await buffer.record(step) }
    if step == "fail" {
      held.change { $0.isEmpty ? nil : $0.removeFirst() }?.open()
    } else {
      Task { await buffer.flush() }
    }
    await quiesce()
  }
}
