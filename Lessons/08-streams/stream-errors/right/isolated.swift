// Leaves the method on the actor. Callers need `await`, and in return the producer can use the actor's state directly.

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

  func reply(to prompt: String) -> AsyncThrowingStream<String, any Error> {
    let (stream, continuation) = AsyncThrowingStream.makeStream(of: String.self)
    let producer = Task {
      do {
        var words: [String] = []
        while let word = try await model.word(at: words.count, replyingTo: prompt) {
          words.append(word)
          continuation.yield(word)
        }
        remember(words)
        continuation.finish()
      } catch {
        continuation.finish(throwing: error)
      }
    }
    // Stops the producer if the reader leaves. The next exercise is about this line.
    continuation.onTermination = { _ in producer.cancel() }
    return stream
  }

  private func remember(_ words: [String]) {
    history.append(words.joined(separator: " "))
  }
}
