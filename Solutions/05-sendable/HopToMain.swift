// The closure runs on the main actor, so it takes a copy of the exporter's state with it.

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
      // Read in the same turn as the change. An Int is Sendable, so the closure may capture it.
      let count = done
      await MainActor.run {
        screen.display("Exported \(count)")
      }
    }
  }
}
