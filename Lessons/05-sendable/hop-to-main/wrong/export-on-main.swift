// Puts the whole exporter on the main actor.

import StandIns

@MainActor final class ThumbnailExporter {
  private var done = 0
  private let screen: Screen

  init(screen: Screen) {
    self.screen = screen
  }

  func export(_ files: [String]) async {
    for file in files {
      _ = PictureDecoder.decode(file)
      done += 1
      await MainActor.run {
        screen.display("Exported \(done)")
      }
    }
  }
}
