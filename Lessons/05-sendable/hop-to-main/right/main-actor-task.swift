// Does not wait for the screen. Tasks that start on the main actor reach it in the order they were made.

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
      Task { @MainActor [done] in
        screen.display("Exported \(done)")
      }
    }
  }
}
