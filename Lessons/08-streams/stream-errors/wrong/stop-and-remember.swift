// Leaves the loop on cancellation, and then remembers the words so far as if they were the reply.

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
      do {
        var words: [String] = []
        while !Task.isCancelled, let word = try await model.word(at: words.count, replyingTo: prompt) {
          words.append(word)
          continuation.yield(word)
        }
        await remember(words)
        continuation.finish()
      } catch { continuation.finish(throwing: error) }
    }
    // Stops the producer if the reader leaves. The next exercise is about this line.
    continuation.onTermination = { _ in producer.cancel() }
    return stream
  }

  private func remember(_ words: [String]) {
    history.append(words.joined(separator: " "))
  }
}
