import Interleaving
import StandIns
import Testing

private let photo: Picture = Picture(name: "beach", width: 4000)

@Test("only the scaled picture is shown", .everySchedule)
func showsOnlyTheThumbnail() async {
  let (thumbnailer, screen) = (Thumbnailer(), Screen())
  let page = ProfilePage(thumbnailer: thumbnailer, screen: screen)
  page.photoPicked(photo)
  await settle()
  let shown = screen.history
  #expect(shown == ["beach at 120 px"], "There is no avatar to show until the scaling has finished.")
  let thumbnailsMade = thumbnailer.count
  #expect(thumbnailsMade == 1, "One photo needs one thumbnail.")
  withExtendedLifetime(page) {}
}

@Test("scaling drops no frames", .everySchedule)
func dropsNoFrames() async {
  let page = ProfilePage(thumbnailer: Thumbnailer(), screen: Screen())
  page.photoPicked(photo)
  await settle()
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "A task that is started on the main actor does its synchronous work there.")
  withExtendedLifetime(page) {}
}
