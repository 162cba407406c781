// Drops async. A synchronous function always runs on its caller's thread.

import StandIns

final class MemoPlayer {
  private(set) var waveform: AudioWaveform?
  private let screen: Screen

  init(screen: Screen) {
    self.screen = screen
  }

  func open(_ recording: String) async {
    screen.display("Analyzing…")
    waveform = analyze(recording)
    screen.display("Ready to play")
  }

  nonisolated private func analyze(_ recording: String) -> AudioWaveform {
    WaveformAnalyzer.analyze(recording)
  }
}
