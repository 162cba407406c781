// A task made inside a nonisolated function inherits no actor, so it runs on the pool.

import StandIns

final class MemoPlayer {
  private(set) var waveform: AudioWaveform?
  private let screen: Screen

  init(screen: Screen) {
    self.screen = screen
  }

  func open(_ recording: String) async {
    screen.display("Analyzing…")
    waveform = await analyze(recording)
    screen.display("Ready to play")
  }

  nonisolated private func analyze(_ recording: String) async -> AudioWaveform {
    await Task { WaveformAnalyzer.analyze(recording) }.value
  }
}
