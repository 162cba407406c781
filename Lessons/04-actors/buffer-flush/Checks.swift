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

@Test("an event recorded during an upload is delivered", .everySchedule)
func keepsLateEvents() async {
  let delivered = await deliverWithALateEvent(to: SlowCollector())
  #expect(delivered == ["open", "tap"], "The tap came while the first batch was on its way. Each must arrive once.")
}

@Test("overlapping flushes send nothing twice", .everySchedule)
func sendsNothingTwice() async {
  let server = SlowCollector()
  let buffer = EventBuffer { try await server.upload($0) }
  await buffer.record("open")
  async let first: Void = buffer.flush()
  await server.uploadBegan.wait()
  async let second: Void = buffer.flush()
  await settle()
  server.uploadMayEnd.open()
  _ = await (first, second)
  let delivered = server.received.value
  #expect(delivered == ["open"], "A second flush must not send a batch that is on its way but still in the buffer.")
}

@Test("a failed upload loses nothing", .everySchedule)
func survivesAFailure() async {
  let delivered = await deliverWithALateEvent(to: SlowCollector(failsFirst: true))
  #expect(delivered == ["open", "tap"], "After a failed upload, its batch is due again, followed by the newer events.")
}

@Test("an event that happens twice is delivered twice", .everySchedule)
func keepsRepeatedEvents() async {
  let delivered = await deliverWithALateEvent("open", to: SlowCollector())
  #expect(delivered == ["open", "open"], "The app was opened again during the upload. Same name, but a new event.")
}

@Test("a failed upload loses nothing when flushes overlap", .everySchedule)
func survivesAFailureBetweenFlushes() async {
  let server = SlowCollector(failsFirst: true)
  let buffer = EventBuffer { try await server.upload($0) }
  await buffer.record("open")
  async let first: Void = buffer.flush()
  await server.uploadBegan.wait()
  await buffer.record("tap")
  async let second: Void = buffer.flush()
  await settle()
  server.uploadMayEnd.open()
  _ = await (first, second)
  await buffer.flush()
  let delivered = server.received.value.sorted()
  #expect(delivered == ["open", "tap"], "A second flush came before the first failed. Each answers for its own batch.")
}
