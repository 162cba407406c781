// A short sleep stands in for "the passenger is listening", so a slow start misses the announcement.
import Interleaving
import Testing

actor Loudspeaker {
  private var listeners: [AsyncStream<String>.Continuation] = []
  private var isOff = false
  func listen() -> AsyncStream<String> {
    let (stream, listener) = AsyncStream<String>.makeStream()
    if isOff { listener.finish() } else { listeners.append(listener) }
    return stream
  }
  func lastCall(_ text: String) {
    isOff = true
    for listener in listeners {
      listener.yield(text)
      listener.finish()
    }
  }
}

@Test(.everySchedule) func sensitiveSleepsUntilListening() async throws {
  let speaker = Loudspeaker()
  let passenger = Task { await speaker.listen().first { _ in true } }
  try await Task.sleep(for: .microseconds(100))
  await speaker.lastCall("gate 4")
  let heard = await passenger.value
  #expect(heard == "gate 4")
}

@Test(.everySchedule) func fixedListensFirst() async {
  let speaker = Loudspeaker()
  let calls = await speaker.listen()
  let passenger = Task { await calls.first { _ in true } }
  await speaker.lastCall("gate 4")
  let heard = await passenger.value
  #expect(heard == "gate 4")
}
