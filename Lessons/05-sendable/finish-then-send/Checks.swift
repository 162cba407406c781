import Interleaving
import StandIns
import Testing

@Test("the gallery shows only the finished image", .everySchedule)
@MainActor func showsTheFinishedImage() async {
  let gallery = PhotoGallery()
  await importPhoto("beach", into: gallery)
  let shown = gallery.screen.history
  #expect(shown == ["beach: crop, watermark"], "The image must have both edits by the time the gallery gets it.")
}

@Test("the editing stays in the background", .everySchedule)
@MainActor func editsInTheBackground() async {
  await importPhoto("beach", into: PhotoGallery())
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "Decoding and editing are too slow for the main actor.")
}
