// In the app profile, a nonisolated async function runs wherever its caller is.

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

  // `@concurrent` always leaves the caller's actor, under every profile. It implies `nonisolated`.
  @concurrent private func analyze(_ recording: String) async -> AudioWaveform {
    WaveformAnalyzer.analyze(recording)
  }
}
