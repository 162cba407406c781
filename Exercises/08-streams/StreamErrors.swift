// A chat assistant streams its reply word by word, and remembers each reply that it completes.
// When the connection drops in mid-sentence, the typing indicator bounces for ever and no error is shown.
// Goal: the reader gets the words so far and then the error, and a broken reply is not remembered.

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
    let (stream, continuation) = AsyncThrowingStream.makeStream(of: String.self)
    let producer = Task {
      // TODO: Let the reader know when the model fails.
      var words: [String] = []
      while let word = try await model.word(at: words.count, replyingTo: prompt) {
        words.append(word)
        continuation.yield(word)
      }
      await remember(words)
      continuation.finish()
    }
    // Stops the producer if the reader leaves. The next exercise is about this line.
    continuation.onTermination = { _ in producer.cancel() }
    return stream
  }

  private func remember(_ words: [String]) {
    history.append(words.joined(separator: " "))
  }
}
