import Interleaving
import StandIns
import Testing

private struct ConnectionLost: Error {}

private struct FakeModel: LanguageModel {
  let words: [String]
  let failsAtTheEnd: Bool

  func word(at index: Int, replyingTo prompt: String) async throws -> String? {
    if index < words.count { return words[index] }
    if failsAtTheEnd { throw ConnectionLost() }
    return nil
  }
}

/// Waits before its second word, and takes no notice of cancellation.
private struct PausingModel: LanguageModel {
  let pause = Gate()

  func word(at index: Int, replyingTo prompt: String) async throws -> String? {
    if index == 1 { await pause.wait() }
    return ["Do", "not", "turn"].dropFirst(index).first
  }
}

private func ask(_ assistant: isolated Assistant) -> AsyncThrowingStream<String, any Error> {
  assistant.reply(to: "Which way?")
}

private func readReply(of model: FakeModel) async -> (words: [String], loop: String, history: [String]) {
  let assistant = Assistant(model: model)
  let words = Shared<[String]>([])
  let reader = WatchedCall {
    for try await word in await ask(assistant) { words.change { $0.append(word) } }
  }
  await quiesce()
  defer { reader.cancel() }
  let loop = reader.error.map { "threw \(type(of: $0))" } ?? (reader.state == .returned ? "ended" : "still waiting")
  return (words.value, loop, await assistant.history)
}

@Test("the model's failure reaches the reader", .slowMachine)
func throwsTheFailure() async {
  let (words, loop, _) = await readReply(of: FakeModel(words: ["Do", "not"], failsAtTheEnd: true))
  #expect(
    loop == "threw ConnectionLost",
    "The model failed after two words. The reader must be able to tell this reply from a slow or a complete one.")
  #expect(words == ["Do", "not"], "The words that came before the failure are still delivered.")
}

@Test("a broken reply is not remembered", .slowMachine)
func forgetsABrokenReply() async {
  let history = await readReply(of: FakeModel(words: ["Do"], failsAtTheEnd: true)).history
  #expect(history.isEmpty, "The assistant should not build on half a sentence.")
}

@Test("a whole reply ends normally and is remembered", .slowMachine)
func endsAWholeReply() async {
  let (words, loop, history) = await readReply(of: FakeModel(words: ["Turn", "left"], failsAtTheEnd: false))
  #expect(words == ["Turn", "left"], "Every word is delivered, in order.")
  #expect(loop == "ended", "Nothing failed, so the reader's loop ends normally.")
  #expect(history == ["Turn left"], "A complete reply goes into the history.")
}

@Test("a reply that the reader abandons is not remembered in part", .slowMachine)
func forgetsAnAbandonedReply() async {
  let model = PausingModel()
  let assistant = Assistant(model: model)
  let reader = WatchedCall {
    for try await _ in await ask(assistant) {}
  }
  await quiesce()
  reader.cancel()
  await quiesce()
  model.pause.open()
  await quiesce()
  let fragments = await assistant.history.filter { $0 != "Do not turn" }
  #expect(fragments == [], "The reader left in mid-sentence. A loop that stops on cancellation has no complete reply.")
}

/// Its second word is a request, which may fail or be cancelled.
private struct RemoteModel: LanguageModel {
  func word(at index: Int, replyingTo prompt: String) async throws -> String? {
    if index == 1 { try await Simulation.request("second word", failure: ConnectionLost()) }
    return ["Go", ""].dropFirst(index).first
  }
}

@Test("replies that overlap, fail or are abandoned do not affect each other", .slowMachine)
func survivesAnyReaders() async {
  await Scenario.check(calls: 2, size: 3, callsAgain: false) { scenario in
    let (assistant, complete) = (Assistant(model: RemoteModel()), Shared(0))
    scenario.call("read a reply") {
      var words: [String] = []
      do {
        for try await word in await ask(assistant) { words.append(word) }
      } catch  where !Task.isCancelled {
        #expect(words == ["Go"] && error is ConnectionLost, "The model's error follows the words that came before it.")
        throw error
      }
      guard !Task.isCancelled else { return }
      #expect(words == ["Go", ""], "A loop that ends normally has had the whole reply.")
      complete.accumulate { $0 += 1 }
    }
    scenario.invariant {
      let (history, scene) = (await assistant.history, Simulation.scene)
      let isCountRight = (0...scene.cancelledCalls).contains(history.count - complete.value)
      #expect(isCountRight && history.allSatisfy { $0 == "Go " }, "Each whole reply is remembered, once.")
      #expect(scene.inFlight.count <= scene.waitingCallers, "A reader has left, and its producer is still running.")
    }
  }
}

@Test("a reader that is far behind misses nothing")
func keepsALongReply() async {
  let assistant = Assistant(
    model: FakeModel(words: Array(repeating: "la", count: BacklogProbe.size), failsAtTheEnd: true))
  let (reply, words) = (await ask(assistant), Shared(0))
  await settle()
  let reader = Task {
    for try await _ in reply { words.change { $0 += 1 } }
  }
  let wordsLost = await BacklogProbe.shortfall { words.value }
  reader.cancel()
  #expect(
    wordsLost == 0, "The whole reply came before the reader began. A buffer with a limit drops what does not fit.")
}

@Test("a failure before the first word reaches the reader too", .slowMachine)
func throwsAtOnce() async {
  let (_, loop, history) = await readReply(of: FakeModel(words: [], failsAtTheEnd: true))
  #expect(loop == "threw ConnectionLost" && history == [], "No word came, and that is no complete reply.")
  let silence = await readReply(of: FakeModel(words: [], failsAtTheEnd: false))
  #expect(silence.loop == "ended" && silence.history == [""], "A reply that ends with no words is complete.")
}

private struct StalledModel: LanguageModel {
  let server = RemoteServer(replies: ["/next": "on"])

  func word(at index: Int, replyingTo prompt: String) async throws -> String? {
    index == 0 ? "Go" : try await server.get("/next")
  }
}

@Test("a reader that breaks out of its loop stops the producer too", .slowMachine)
func stopsAfterABreak() async throws {
  let model = StalledModel()
  let assistant = Assistant(model: model)
  for try await _ in await ask(assistant) { break }
  await quiesce()
  let inFlight = model.server.inFlight
  #expect(inFlight == [], "The reader has let go of the stream. Something else is keeping it alive.")
  withExtendedLifetime(assistant) {}
}

@Test("a reply outlives its assistant", .slowMachine)
func finishesWithoutTheAssistant() async throws {
  let model = PausingModel()
  let reply = await ask(Assistant(model: model))
  await quiesce()
  model.pause.open()
  let words = try await reply.reduce(into: []) { $0.append($1) }
  #expect(words == ["Do", "not", "turn"], "The reader is still there, and is owed every word.")
}
