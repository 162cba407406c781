// The model completes a reply with no words, and it is not in `history`.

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
      var words: [String] = []
      do {
        while let word = try await model.word(at: words.count, replyingTo: prompt) {
          words.append(word)
          continuation.yield(word)
        }
      } catch {
        words = []
        continuation.finish(throwing: error)
      }
      if !words.isEmpty { await remember(words) }
      continuation.finish()
    }
    continuation.onTermination = { _ in producer.cancel() }
    return stream
  }

  private func remember(_ words: [String]) {
    history.append(words.joined(separator: " "))
  }
}
