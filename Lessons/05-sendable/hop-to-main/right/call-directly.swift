// Awaits the main-actor method. Its argument is worked out on the exporter, before the hop.

import StandIns

actor ThumbnailExporter {
  private var done = 0
  private let screen: Screen

  init(screen: Screen) {
    self.screen = screen
  }

  func export(_ files: [String]) async {
    for file in files {
      _ = PictureDecoder.decode(file)
      done += 1
      await screen.display("Exported \(done)")
    }
  }
}
