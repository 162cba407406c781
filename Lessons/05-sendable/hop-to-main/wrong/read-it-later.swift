// Has a main-actor task come back for the count. By then the exporter has moved on.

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
      Task { @MainActor in
        screen.display("Exported \(await done)")
      }
    }
  }
}
