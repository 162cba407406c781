// A dictation feature turns sound into text on an actor, and streams it to a state machine on the main actor.
// Users report jumbled words, a missing last word, text from an earlier dictation, a recording light
// that stays on, and a cancelled dictation that comes back.
// Goal: make each check pass. Each one is about a different promise.

import StandIns

actor Transcriber {
  typealias Transcripts = AsyncThrowingStream<String, any Error>

  private let engine: SpeechEngine
  private var spellings: [String: String] = [:]
  private var words: [String] = []

  init(engine: SpeechEngine) {
    self.engine = engine
  }

  /// Teaches it how the user writes a word, for this dictation and later ones.
  func spell(_ word: String, as spelling: String) {
    spellings[word] = spelling
  }

  /// The whole text so far, after each word of the audio. It throws if a sound cannot be recognized.
  nonisolated func transcripts(of audio: AsyncStream<String>) -> Transcripts {
    // TODO: Deliver one recording's words in order, and end when the audio, the engine or the consumer does.
    let (stream, continuation) = Transcripts.makeStream()
    Task { await transcribe(audio, to: continuation) }
    return stream
  }

  private func transcribe(_ audio: AsyncStream<String>, to continuation: Transcripts.Continuation) async {
    for await sound in audio {
      Task {
        guard let word = try? await engine.recognize(sound) else { return }
        words.append(spellings[word] ?? word)
        continuation.yield(words.joined(separator: " "))
      }
    }
    continuation.finish()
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
    // TODO: Have one session at a time, and let only that session change the state.
    if case .listening = state { return }
    session = Task {
      state = .listening("")
      await follow(transcriber.transcripts(of: microphone.record()))
    }
  }

  /// Stops recording. What has been said is still transcribed.
  func finish() {
    microphone.stop()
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
    state = newState
  }
}
