// A voice memo app draws the waveform of each recording.
// It was smooth until the project turned on Approachable Concurrency. Now opening a memo freezes the app.
// Goal: analyze the recording away from the main actor again.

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

  // TODO: Say where this should run, in a way that does not depend on a build setting.
  nonisolated private func analyze(_ recording: String) async -> AudioWaveform {
    WaveformAnalyzer.analyze(recording)
  }
}
