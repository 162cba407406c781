// An export is cancelled during its first decode, which is counted and not shown. The next export begins at 2.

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
      guard !Task.isCancelled else { return }
      await screen.display("Exported \(done)")
    }
  }
}
