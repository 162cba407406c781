// Calls it from a new task, which is on the main actor too.

import StandIns

final class MemoPlayer {
  private(set) var waveform: AudioWaveform?
  private let screen: Screen

  init(screen: Screen) {
    self.screen = screen
  }

  func open(_ recording: String) async {
    screen.display("Analyzing…")
    waveform = await Task { await analyze(recording) }.value
    screen.display("Ready to play")
  }

  nonisolated private func analyze(_ recording: String) async -> AudioWaveform {
    WaveformAnalyzer.analyze(recording)
  }
}
