// Finish, and then Cancel while the last word is being recognized. `finish` has dropped the handle, so nothing is
// cancelled and the dictation comes back.

import StandIns

actor Transcriber {
  typealias Transcripts = AsyncThrowingStream<String, any Error>

  private let engine: SpeechEngine
  private var spellings: [String: String] = [:]

  init(engine: SpeechEngine) {
    self.engine = engine
  }

  /// Teaches it how the user writes a word, for this dictation and later ones.
  func spell(_ word: String, as spelling: String) {
    spellings[word] = spelling
  }

  /// The whole text so far, after each word of the audio. It throws if a sound cannot be recognized.
  nonisolated func transcripts(of audio: AsyncStream<String>) -> Transcripts {
    let (stream, continuation) = Transcripts.makeStream()
    let producer = Task { await transcribe(audio, to: continuation) }
    continuation.onTermination = { _ in producer.cancel() }
    return stream
  }

  private func transcribe(_ audio: AsyncStream<String>, to continuation: Transcripts.Continuation) async {
    var words: [String] = []
    do {
      for await sound in audio {
        let word = try await engine.recognize(sound)
        words.append(spellings[word] ?? word)
        continuation.yield(words.joined(separator: " "))
      }
      continuation.finish()
    } catch {
      continuation.finish(throwing: error)
    }
  }
}

@MainActor final class Dictation {
  enum State: Equatable {
    case idle
    case listening(String)
    case finished(String)
    case failed
  }

  private(set) var state: State = .idle
  private let microphone: Microphone
  private let transcriber: Transcriber
  private var session: Task<Void, Never>?

  init(microphone: Microphone, transcriber: Transcriber) {
    self.microphone = microphone
    self.transcriber = transcriber
  }

  /// Begins to record at once, unless it is already listening.
  func start() {
    if case .listening = state { return }
    state = .listening("")
    let transcripts = transcriber.transcripts(of: microphone.record())
    session = Task { await follow(transcripts) }
  }

  /// Stops recording. What has been said is still transcribed.
  func finish() {
    microphone.stop()
    session = nil
  }

  /// Throws the dictation away.
  func cancel() {
    session?.cancel()
    state = .idle
  }

  private func follow(_ transcripts: Transcriber.Transcripts) async {
    var text = ""
    do {
      for try await transcript in transcripts {
        text = transcript
        move(to: .listening(text))
      }
      move(to: .finished(text))
    } catch {
      move(to: .failed)
    }
  }

  private func move(to newState: State) {
    guard !Task.isCancelled else { return }
    state = newState
  }
}
