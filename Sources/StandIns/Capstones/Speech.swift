import Interleaving

/// Stands in for a tap on `AVAudioEngine`. A sound is the word that was spoken.
public final class Microphone: Sendable {
  private let sounds: LiveFeed = LiveFeed()

  public init() {}

  /// How many recordings are open. The recording light is on unless it is zero.
  public var openRecordings: Int { sounds.listenerCount }

  /// Opens a recording. It closes at `stop()`, or when its consumer is cancelled or lets go of it.
  public func record() -> AsyncStream<String> { sounds.events() }

  /// Ends each open recording, after the sounds that it has already heard.
  public func stop() { sounds.close() }

  public func hear(_ sound: String) { sounds.send(sound) }
}

/// Stands in for a speech recognizer.
public final class SpeechEngine: Sendable {
  public struct Unintelligible: Error {}

  private let gates: [String: Gate]

  /// - Parameter gates: Each holds back the result for one sound until it opens.
  public init(holding gates: [String: Gate] = [:]) { self.gates = gates }

  /// The word in the sound. It throws for the sound "static". Once begun, it does not notice cancellation.
  @concurrent public func recognize(_ sound: String) async throws -> String {
    if let gate = gates[sound] {
      await gate.wait()
    } else {
      try await Simulation.request(
        "recognition of \"\(sound)\"", label: "recognize \(sound)", failure: Unintelligible(), isCancellable: false)
    }
    guard sound != "static" else { throw Unintelligible() }
    return sound
  }
}
