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
  await settle()
  defer { reader.cancel() }
  let loop = reader.error.map { "threw \(type(of: $0))" } ?? (reader.state == .returned ? "ended" : "still waiting")
  return (words.value, loop, await assistant.history)
}

@Test("the model's failure reaches the reader", .everySchedule)
func throwsTheFailure() async {
  let (words, loop, _) = await readReply(of: FakeModel(words: ["Do", "not"], failsAtTheEnd: true))
  #expect(
    loop == "threw ConnectionLost",
    "The model failed after two words. The reader must be able to tell this reply from a slow or a complete one.")
  #expect(words == ["Do", "not"], "The words that came before the failure are still delivered.")
}

@Test("a broken reply is not remembered", .everySchedule)
func forgetsABrokenReply() async {
  let history = await readReply(of: FakeModel(words: ["Do"], failsAtTheEnd: true)).history
  #expect(history.isEmpty, "The assistant should not build on half a sentence.")
}

@Test("a whole reply ends normally and is remembered", .everySchedule)
func endsAWholeReply() async {
  let (words, loop, history) = await readReply(of: FakeModel(words: ["Turn", "left"], failsAtTheEnd: false))
  #expect(words == ["Turn", "left"], "Every word is delivered, in order.")
  #expect(loop == "ended", "Nothing failed, so the reader's loop ends normally.")
  #expect(history == ["Turn left"], "A complete reply goes into the history.")
}

@Test("a reply that the reader abandons is not remembered in part", .everySchedule)
func forgetsAnAbandonedReply() async {
  let model = PausingModel()
  let assistant = Assistant(model: model)
  let reader = WatchedCall {
    for try await _ in await ask(assistant) {}
  }
  await settle()
  reader.cancel()
  await settle()
  model.pause.open()
  await settle()
  let fragments = await assistant.history.filter { $0 != "Do not turn" }
  #expect(fragments == [], "The reader left in mid-sentence. A loop that stops on cancellation has no complete reply.")
}
