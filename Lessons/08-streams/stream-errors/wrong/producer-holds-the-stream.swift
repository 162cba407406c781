// The reader breaks out after one word. The producer captured the pair, so the stream is never released.

protocol LanguageModel: Sendable {
  /// The next word of the reply, or nil at its end.
  func word(at index: Int, replyingTo prompt: String) async throws -> String?
}

actor Assistant {
  private(set) var history: [String] = []
  private let model: any LanguageModel

  init(model: any LanguageModel) {
    self.model = model
  }

  /// Nonisolated, so that a button's action can ask for a stream without `await`.
  nonisolated func reply(to prompt: String) -> AsyncThrowingStream<String, any Error> {
    let channel = AsyncThrowingStream.makeStream(of: String.self)
    let producer = Task { await produce(prompt, into: channel) }
    channel.continuation.onTermination = { _ in producer.cancel() }
    return channel.stream
  }

  private typealias Reply = AsyncThrowingStream<String, any Error>

  private func produce(_ prompt: String, into channel: (stream: Reply, continuation: Reply.Continuation)) async {
    do {
      var words: [String] = []
      while let word = try await model.word(at: words.count, replyingTo: prompt) {
        words.append(word)
        channel.continuation.yield(word)
      }
      remember(words)
      channel.continuation.finish()
    } catch {
      channel.continuation.finish(throwing: error)
    }
  }

  private func remember(_ words: [String]) {
    history.append(words.joined(separator: " "))
  }
}
