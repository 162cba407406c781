import Interleaving
import StandIns
import Testing

@Test("the gallery shows only the finished image", .slowMachine)
@MainActor func showsTheFinishedImage() async {
  let gallery = PhotoGallery()
  await importPhoto("beach", into: gallery)
  let shown = gallery.screen.history
  #expect(shown == ["beach: crop, watermark"], "The image must have both edits by the time the gallery gets it.")
}

@Test("the editing stays in the background", .slowMachine)
@MainActor func editsInTheBackground() async {
  await importPhoto("beach", into: PhotoGallery())
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "Decoding and editing are too slow for the main actor.")
}

@Test("imports that overlap each show their own finished image", .slowMachine)
@MainActor func importsSeveral() async {
  await Scenario.check(calls: 2, cancellations: 0, size: 4) { scenario in
    let gallery = PhotoGallery()
    var imported: [String] = []
    scenario.call("import the", .keys("beach", "hills")) { name in
      await importPhoto(name, into: gallery)
      imported.append("\(name): crop, watermark")
      #expect(gallery.screen.history.contains(imported.last!), "The image is on display when its import returns.")
    }
    scenario.atRest { #expect(gallery.screen.history.sorted() == imported.sorted(), "Each import is displayed once.") }
  }
}
