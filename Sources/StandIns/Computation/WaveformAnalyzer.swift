import Interleaving

/// The shape of a recording. Only the analyzer can make one.
public struct AudioWaveform: Sendable, Equatable {
  public let recording: String
}

/// Stands in for reading an `AVAudioFile` and reducing its samples. It keeps whoever calls it busy.
public enum WaveformAnalyzer {
  /// Costs 400 ms.
  public static func analyze(_ recording: String) -> AudioWaveform {
    Simulation.work(for: .milliseconds(400), "analyze")
    return AudioWaveform(recording: recording)
  }
}
