// An actor makes thumbnails, and reports its progress to the screen after each one.
// The closure that updates the screen does not compile.
// Goal: the screen shows every step, in order, and the work stays off the main actor.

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
      // TODO: Show the count as it is at this moment.
      await MainActor.run {
        screen.display("Exported \(done)")
      }
    }
  }
}
