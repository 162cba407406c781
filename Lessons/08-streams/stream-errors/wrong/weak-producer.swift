// The assistant is released while its reader is in mid-reply, and the stream ends normally, cut short.

protocol LanguageModel: Sendable {
  func word(at index: Int, replyingTo prompt: String) async throws -> String?
}
actor Assistant {
  private(set) var history: [String] = []
  private let model: any LanguageModel
  init(model: any LanguageModel) {
    self.model = model
  }
  nonisolated func reply(to prompt: String) -> AsyncThrowingStream<String, any Error> {
    let (stream, continuation) = AsyncThrowingStream.makeStream(of: String.self)
    let producer = Task { [weak self] in
      do {
        var words: [String] = []
        while let word = try await self?.model.word(at: words.count, replyingTo: prompt) {
          words.append(word)
          continuation.yield(word)
        }
        await self?.remember(words)
        continuation.finish()
      } catch {
        continuation.finish(throwing: error)
      }
    }
    continuation.onTermination = { _ in producer.cancel() }
    return stream
  }
  private func remember(_ words: [String]) {
    history.append(words.joined(separator: " "))
  }
}
